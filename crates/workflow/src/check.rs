//! An agent's checks and its `reference`: the expressions that belong to a pinned workflow as a whole.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::expression::{Expression, Visible};
use crate::{InvalidExpression, InvalidWorkflow, Workflow};

/// A condition that has to hold, or else the run waits for a person.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// What the approver is told has failed, such as "the bank account is the one on file".
    #[schemars(length(min = 1, max = 255))]
    pub label: String,
    /// An expression, which may read the read-only steps at the start of the workflow.
    pub that: String,
}

#[derive(Debug, Clone)]
pub(crate) struct ParsedCheck {
    pub label: String,
    pub that: Expression,
}

impl Workflow {
    pub fn with_checks(mut self, checks: &[Check]) -> Result<Self, InvalidWorkflow> {
        for (index, check) in checks.iter().enumerate() {
            let place = |invalid| InvalidWorkflow::of_expression(invalid).inside("that").inside(index).inside("checks");
            let that = self.expression(&check.that, self.look_ups()).map_err(place)?;
            self.checks.push(ParsedCheck { label: check.label.clone(), that });
        }
        Ok(self)
    }

    pub fn with_reference(mut self, text: Option<&str>) -> Result<Self, InvalidWorkflow> {
        let parsed = text.map(|text| self.expression(text, self.steps.len())).transpose();
        self.reference = parsed.map_err(|invalid| InvalidWorkflow::of_expression(invalid).inside("reference"))?;
        Ok(self)
    }

    fn expression(&self, text: &str, earlier_steps: usize) -> Result<Expression, InvalidExpression> {
        let step_names = &self.step_names();
        Expression::parse(text, Visible { is_pinned: true, step_names, earlier_steps, ..Visible::default() })
    }
}
