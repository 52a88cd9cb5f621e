//! Says what a check of an invoice has found, in the user's language.

use despacho_invoices::{Cause, Code};
use maud::{Markup, html};

use super::names;
use crate::locale::{t, tf};
use crate::model::WaitReason;

/// The finding with the name of its field, for a list of reasons.
pub fn sentence(reason: &WaitReason, cause: Cause) -> String {
    let field = reason.path.as_deref().map(|path| path.parse().map_or(path, |field| names::of_field(field)));
    field.map_or_else(|| finding(reason, cause), |field| format!("{field}: {}", finding(reason, cause)))
}

/// The findings about the value at that path, each with what the page has in its place. They stay once the user has
/// changed the value, since a warning about a new account may still hold.
pub fn at_field(reasons: &[WaitReason], path: &str, is_changed: bool) -> Markup {
    let own = reasons.iter().filter(|reason| reason.path.as_deref() == Some(path));
    html! {
        @for (reason, cause) in own.filter_map(|reason| Some((reason, reason.cause?))) {
            @let is_new = matches!(cause.code(), Code::NewSupplier | Code::NewAccount);
            p.finding.misread[!is_new] {
                @if is_changed { (t("Before your change:")) " " }
                (finding(reason, cause))
                @if let Some(instead) = &reason.instead { " " (t("The document has:")) " " b { (instead.text) } }
            }
        }
    }
}

fn finding(reason: &WaitReason, cause: Cause) -> String {
    let remark = reason.detail.as_deref().unwrap_or_default();
    let sentence = match cause {
        Cause::Unread => return tf("The agent did not read all of this invoice ({}).", &[&remark]),
        Cause::Warning => return tf("The agent warns: {}", &[&remark]),
        Cause::NotPayable => return tf("An XML file of this e-mail is not to be paid ({}).", &[&remark]),
        Cause::Missing => t("The agent found no value."),
        Cause::Mistyped => t("The agent gave a value that cannot be used."),
        Cause::NotPrinted => t("This is not in the document."),
        Cause::OtherLabel => t("The document has this as something else."),
        Cause::IsTheBuyer => t("The document has this as the buyer's."),
        Cause::DayAndMonthSwapped => t("Day and month seem to be swapped."),
        Cause::DateOrderUnknown => t("The document does not show whether the day or the month comes first."),
        Cause::OtherKind => t("The document seems to be of another kind."),
        Cause::NetAndTax => t("Net and tax do not add up to this."),
        Cause::LineSum => t("They do not add up to the net."),
        Cause::WrongCheckDigits => t("The check digits are wrong."),
        Cause::WrongAccessKey => t("The NF-e key has a wrong check digit."),
        Cause::CodeForOtherAmount => t("The code is for another amount."),
        Cause::CodeForOtherDate => t("The code is for another due date."),
        Cause::PagesDiffer => t("The e-invoice's data and its pages differ."),
        Cause::CopiesDiffer => t("The e-mail has this e-invoice twice, with different values."),
        Cause::InTheFuture => t("This is in the future."),
        Cause::OverAYearOld => t("This is over a year ago."),
        Cause::DueBeforeIssue => t("This is before the issue date."),
        Cause::OtherBuyer => t("This is none of your companies."),
        Cause::NewSupplier => t("Nobody has approved an invoice of this supplier yet."),
        Cause::NewAccount => t("This account is new for this supplier. Confirm it with someone you know there."),
        Cause::NewSender => t("This sender is new for this supplier."),
        Cause::UnverifiedSender => t("The sender could not be verified, and may be forged."),
    };
    sentence.to_owned()
}

pub fn name_of(code: Code) -> &'static str {
    match code {
        Code::Incomplete => t("A value is missing"),
        Code::NotPrinted => t("A value is not in the document"),
        Code::Mislabelled => t("A value stands under another label"),
        Code::Sums => t("The sums do not add up"),
        Code::CheckDigits => t("Wrong check digits"),
        Code::Differs => t("The e-invoice and its pages differ"),
        Code::Dates => t("Unlikely dates"),
        Code::Unread => t("Not all of it was read"),
        Code::Warning => t("The agent warns"),
        Code::NotOurs => t("Another buyer"),
        Code::NewSupplier => t("New supplier"),
        Code::NewAccount => t("New bank account"),
        Code::NewSender => t("New sender"),
    }
}
