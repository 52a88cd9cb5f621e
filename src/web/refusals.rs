//! Words the reasons for a refusal for people, in their language.

use despacho_mail::UnusableFilter;
use jsonschema::JsonType;

use super::values::title_of;
use crate::actions::{Issue, Refusal, ValidationErrors};
use crate::locale::{self, t, tf};
use crate::model::{SchemaOutline, UrlRefusal, ValueFault};

/// All the faults of an input that has no form of its own, each with the name of its value.
pub fn summary(invalid: &ValidationErrors) -> String {
    let line = |issue: &Issue| {
        let sentence = with_example(&issue.refusal, issue.example.as_deref());
        match issue.path.strip_prefix("result.").unwrap_or(&issue.path) {
            "" => sentence,
            path => format!("{}: {sentence}", title_of(path, SchemaOutline::UNKNOWN)),
        }
    };
    Vec::from_iter(invalid.issues.iter().map(line)).join(" ")
}

/// The example is given only where the value's form is at fault.
pub fn with_example(refusal: &Refusal, example: Option<&str>) -> String {
    let is_about_form = matches!(
        refusal,
        Refusal::Value(_) | Refusal::Unreadable(_) | Refusal::InvalidExpression(_) | Refusal::NotAPerson
    );
    match example.filter(|_| is_about_form) {
        Some(example) => format!("{} {}", sentence(refusal), tf("Example: {}", &[&example])),
        None => sentence(refusal),
    }
}

/// What a parser or a model's provider has said stays in its own words, in brackets.
pub fn sentence(refusal: &Refusal) -> String {
    let text = match refusal {
        Refusal::Value(fault) => return of_value(fault),
        Refusal::UrlNotAllowed(why) => return of_url(why),
        Refusal::UnusableFilter(why) => return of_filter(why),
        Refusal::Unreadable(why) => return tf("This cannot be read ({}).", &[why]),
        Refusal::Misspelt { unknown, meant } => return tf("There is no “{}”. Did you mean “{}”?", &[unknown, meant]),
        Refusal::TooManyKilobytes(limit) => return tf("This is larger than {} KB.", &[limit]),
        Refusal::TooDeep(limit) => return tf("This is nested more than {} levels deep.", &[limit]),
        Refusal::InvalidWorkflow(why) => return tf("These steps cannot be run ({}).", &[why]),
        Refusal::InvalidSchema(why) => return tf("This is not a JSON schema that can be used ({}).", &[why]),
        Refusal::InvalidExpression(why) => return tf("This expression cannot be used ({}).", &[why]),
        Refusal::ImpossiblePath(path) => return tf("This reads {}, which the result can never have.", &[path]),
        Refusal::ForeignDomain(domains) => return tf("The address has to end in one of these: {}", &[domains]),
        Refusal::WrongPrefix(prefix) => return tf("The address has to begin with {}.", &[prefix]),
        Refusal::LongAddress(limit) => return tf("An address has at most {} characters before the @.", &[limit]),
        Refusal::TooManyRecipients(limit) => return tf("Give at most {} entries.", &[limit]),
        Refusal::AgentFailed(why) => return tf("The agent could not read the e-mail ({}).", &[why]),
        Refusal::BookedInvoiceKept(until) => {
            return tf("It has a booked invoice, which is kept until {}.", &[&locale::date(until.date())]);
        }
        Refusal::NotInDoubt(step) => return tf("The outcome of step {} is not in doubt.", &[step]),
        Refusal::IncompleteResponse(step, part) => return tf("Step {} needs more of the answer ({}).", &[step, part]),
        Refusal::UnexpectedResponse(step, why) => return tf("Step {} expects another answer ({}).", &[step, why]),
        Refusal::CannotGoOn(step, why) => return tf("Step {} cannot go on ({}).", &[step, why]),
        Refusal::Taken(_) => t("This is in use already. Choose another."),
        Refusal::Reserved(_) => t("This is reserved for another workspace. Choose another."),
        Refusal::NoSuchRecord(_) => t("What was chosen here has been deleted. Choose another."),
        Refusal::ChangedMeanwhile => t("Someone else saved this at the same moment. Save it again."),
        Refusal::NeedsPinnedWorkflow | Refusal::ConditionNeedsPinnedWorkflow | Refusal::EntryNeedsPinnedWorkflow => {
            t("This works only for an agent with pinned steps.")
        }
        Refusal::NeedsInvoices => t("This works only for an agent that reads invoices."),
        Refusal::OnlyForEachInvoice => t("An agent that reads invoices makes one run for each. Leave this blank."),
        Refusal::EmptyInstructions => t("Tell the model what to do, or let the agent read invoices."),
        Refusal::Unsupported => t("This is not supported."),
        Refusal::TooFewApprovers => t("This asks for more people than it lists."),
        Refusal::NotAPerson => t("Name each person by their e-mail address."),
        Refusal::NoAgent => t("Choose a model first."),
        Refusal::CostLimit => t("The monthly cost limit is reached, or the model has no price."),
        Refusal::NothingBooked => t("This agent has not booked any of the stored mail yet."),
        Refusal::AddressWithTag => t("The address can have neither quotes nor a +."),
        Refusal::SameFolder => t("Choose another folder than the one that is read."),
        Refusal::NotWithGraph => t("Microsoft Graph takes only OAuth2 and TLS."),
        Refusal::NotConnectable => t("Enter the authorisation URL first."),
        Refusal::NotConnected(why) => return tf("It was not connected ({}).", &[why]),
        Refusal::UnknownState => t(
            "That answer has been used, has expired, or was asked for in another browser or at another address. Start again.",
        ),
        Refusal::ManagedByGroup => t("A group at your identity provider decides this person's role and access."),
        Refusal::NoPasswords => t("Passwords are turned off here. Use single sign-on."),
        Refusal::PasswordAndOauth2 => t("Choose either a password or OAuth2."),
        Refusal::PasswordNeeded => t("Enter the password or the client secret. A new server needs it again."),
        Refusal::SecretNeeded | Refusal::RefreshTokenNeeded | Refusal::UrlNeeded => {
            t("Enter this again, since it would now go to a new place.")
        }
        Refusal::ClientSecretIsValue => t("The client secret goes into the secret's value."),
        Refusal::RefreshTokenSpent => t("This refresh token has been used up. Get a new one."),
        Refusal::CredentialNeeded(_) => t("Enter this. It is needed again after a change of the URL or the method."),
        Refusal::NotAHeader => t("This has characters that cannot be sent in a header."),
        Refusal::FixedExternalId => t("The external id cannot be changed."),
        Refusal::OnlyRevocation => t("Only the approval of an invoice adds an account or a sender."),
        Refusal::AlreadyAUser => t("This person is a user already."),
        Refusal::RoleChanged(_) => t("Someone has changed that role since the page was opened."),
        Refusal::InactiveInbox => t("That inbox is inactive."),
        Refusal::InboxDeleted => t("The e-mail's inbox has been deleted."),
        Refusal::Withdrawn => t("Its e-mail, inbox or agent has been deleted, so nothing can be sent for it."),
        Refusal::Purged => t("The message is past its retention period, and has been erased."),
        Refusal::Damaged(_) => t("The stored message is damaged. Restore it from a backup."),
        Refusal::StillBeingRead(_) | Refusal::BeingReprocessed => {
            t("The e-mail is still being read. Wait until it is done.")
        }
        Refusal::Rejected => t("The e-mail was rejected. Change the filter, and reprocess it."),
        Refusal::RunIsLive => t("One of the e-mail's invoices is still waiting or being sent."),
        Refusal::OtherCopy(_) => t("Another copy of this message has been accepted."),
        Refusal::NotWaiting(_) => t("That invoice has been decided since the page was opened."),
        Refusal::WaitsAgain => t("That invoice has changed since the page was opened. Look at it again."),
        Refusal::NotAnApprover => t("The approval rules name other people for this invoice."),
        Refusal::OwnDocument => t("You uploaded or entered this invoice, so someone else has to approve it."),
        Refusal::CorrectionNeedsPinnedRun => {
            t("The model wrote these requests itself, so the values cannot be corrected.")
        }
        Refusal::HasMask => t("A value has a hidden part. Write it out in full."),
        Refusal::NotFailed | Refusal::Replaced => t("That run cannot be resumed, or has been resumed already."),
        Refusal::NoSteps => t("It has no steps that could be sent. Reprocess the e-mail."),
    };
    text.to_owned()
}

fn of_value(fault: &ValueFault) -> String {
    let text = match fault {
        ValueFault::NotAChoice(choices) => return tf("Choose one of these: {}", &[&choices.join(", ")]),
        ValueFault::TooShort(limit) => return tf("Write at least {} characters.", &[limit]),
        ValueFault::TooLong(limit) => return tf("Write at most {} characters.", &[limit]),
        ValueFault::TooFewItems(limit) => return tf("Give at least {} entries.", &[limit]),
        ValueFault::TooManyItems(limit) => return tf("Give at most {} entries.", &[limit]),
        ValueFault::TooSmall(limit) => return tf("This has to be at least {}.", &[&locale::number(limit)]),
        ValueFault::NotAbove(limit) => return tf("This has to be more than {}.", &[&locale::number(limit)]),
        ValueFault::TooLarge(limit) => return tf("This has to be at most {}.", &[&locale::number(limit)]),
        ValueFault::NotBelow(limit) => return tf("This has to be less than {}.", &[&locale::number(limit)]),
        ValueFault::Required | ValueFault::Empty => t("This cannot be left blank."),
        ValueFault::UnknownField => t("There is no such field."),
        ValueFault::NotAnAddress => t("Write an e-mail address."),
        ValueFault::NotAUrl => t("Write a whole URL, with its https://."),
        ValueFault::WrongForm => t("This is not written in the way that it has to be."),
        ValueFault::WrongType(types) => match types.iter().find(|each| **each != JsonType::Null) {
            Some(JsonType::Integer) => t("Write a whole number, with digits only."),
            Some(JsonType::Number) => t("This has to be a number."),
            Some(JsonType::String) => t("This has to be a text."),
            Some(JsonType::Boolean) => t("This has to be true or false."),
            Some(JsonType::Array) => t("This has to be a list, in square brackets."),
            Some(JsonType::Object) => t("This has to be an object, in curly brackets."),
            Some(JsonType::Null) | None => t("Leave this blank."),
        },
    };
    text.to_owned()
}

pub fn of_url(why: &UrlRefusal) -> String {
    let text = match why {
        UrlRefusal::HostNotAllowed { host, secret: Some(key) } => {
            return tf("The secret {} may not go to {}.", &[key, host]);
        }
        UrlRefusal::HostNotAllowed { host, .. } => {
            return tf("{} is not among the agent's hosts that may get secrets and attachments.", &[host]);
        }
        UrlRefusal::InvalidUrl(_) => t("Write a whole URL, with its https://."),
        UrlRefusal::InsecureScheme => t("The URL has to begin with https://."),
        UrlRefusal::CredentialsInUrl => t("The URL must not hold a user name or a password."),
        UrlRefusal::PrivateAddress => {
            t("The address is in a private network, which needs --allow-private on the server.")
        }
        UrlRefusal::ForbiddenAddress => t("Nothing is ever sent to that address."),
        UrlRefusal::RequestNotAllowed => t("It is not among the requests that the agent is allowed."),
    };
    text.to_owned()
}

fn of_filter(why: &UnusableFilter) -> String {
    match why {
        UnusableFilter::Blank => t("A blank value would match every message.").to_owned(),
        UnusableFilter::NotAnAddress(text) => {
            tf("“{}” is neither an address such as ap@example.com nor a domain such as @example.com.", &[text])
        }
        UnusableFilter::NotADomain(text) => tf("“{}” is not a domain such as example.com.", &[text]),
        UnusableFilter::NotAMediaType(text) => {
            tf("“{}” is not a type of file such as pdf or application/pdf.", &[text])
        }
    }
}
