//! Reads a UBL invoice or credit note, as Peppol and XRechnung use them.

use rust_decimal::Decimal;

use super::values::{allowance_or_charge, is_in, kind_of, sum_at, total_in, unit_price};
use super::xml::Element;
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Kind, Line, Party};

pub fn read(root: Element) -> Result<EInvoice, Unusable> {
    let kind = kind(root)?;
    let currency = root.required_currency("DocumentCurrencyCode")?;
    let totals = root.at("LegalMonetaryTotal");
    let supplier = party(root.at("AccountingSupplierParty/Party"));
    if supplier.name.is_none() {
        return Err(root.missing("supplier's name"));
    }
    // A credit note has no `DueDate`.
    let due_date = ["DueDate", "PaymentMeans/PaymentDueDate", "PaymentTerms/PaymentDueDate"]
        .into_iter()
        .find_map(|path| root.date(path).transpose());
    let invoice = Invoice {
        kind: Some(kind),
        number: Some(root.required_text("ID")?),
        issue_date: Some(root.required_date("IssueDate")?),
        due_date: due_date.transpose()?,
        net: totals.amount("TaxExclusiveAmount")?,
        tax: tax(root, &currency)?,
        total: Some(total_in(&currency, totals, "TaxInclusiveAmount")?),
        amount_due: totals.amount("PayableAmount")?,
        currency: Some(currency),
        // Peppol has "NA" stand in where only the seller's order number is known.
        order_number: root.text("OrderReference/ID").filter(|number| number != "NA"),
        supplier,
        buyer: party(root.at("AccountingCustomerParty/Party")),
        lines: lines(root)?,
        ..Invoice::default()
    };
    Ok(EInvoice::new(Syntax::Ubl, invoice, root.texts("PaymentMeans/PayeeFinancialAccount/ID")))
}

fn kind(root: Element) -> Result<Kind, Unusable> {
    let code = root.text("InvoiceTypeCode").or_else(|| root.text("CreditNoteTypeCode"));
    let by_code = code.map_or(Ok(Kind::Invoice), |code| kind_of(root, &code))?;
    Ok(if root.is("CreditNote") { Kind::CreditNote } else { by_code })
}

fn tax(root: Element, currency: &str) -> Result<Option<Decimal>, Unusable> {
    let totals = root.all("TaxTotal").into_iter().filter(|total| is_in(currency, *total, "TaxAmount"));
    // A total without a breakdown beside one that has it is the same tax again, for the seller's accounts.
    let (detailed, bare): (Vec<_>, Vec<_>) = totals.partition(|total| total.has("TaxSubtotal"));
    if detailed.is_empty() {
        return bare.first().map_or(Ok(None), |total| total.amount("TaxAmount"));
    }
    sum_at(&detailed, "TaxAmount").map(Some)
}

fn party(party: Element) -> Party {
    let mut schemes = party.all("PartyTaxScheme");
    schemes.sort_by_cached_key(|scheme| !scheme.says("TaxScheme/ID", "VAT"));
    Party {
        name: party.text("PartyLegalEntity/RegistrationName").or_else(|| party.text("PartyName/Name")),
        tax_id: schemes.iter().find_map(|scheme| scheme.text("CompanyID")),
    }
}

fn lines(root: Element) -> Result<Vec<Line>, Unusable> {
    let (name, quantity) = if root.is("CreditNote") {
        ("CreditNoteLine", "CreditedQuantity")
    } else {
        ("InvoiceLine", "InvoicedQuantity")
    };
    let mut lines = Vec::new();
    // Sub-lines are inside their line, whose amount has theirs.
    for line in root.all(name) {
        lines.push(Line {
            description: line.text("Item/Name").or_else(|| line.text("Item/Description")),
            quantity: line.number(quantity),
            unit_price: unit_price(line.at("Price"), "PriceAmount", "BaseQuantity")?,
            net: line.amount("LineExtensionAmount")?,
            tax_rate: line.number("Item/ClassifiedTaxCategory/Percent"),
        });
    }
    for extra in root.all("AllowanceCharge") {
        let (reason, rate) = (extra.text("AllowanceChargeReason"), extra.number("TaxCategory/Percent"));
        lines.extend(allowance_or_charge(extra, "ChargeIndicator", extra.amount_or_zero("Amount")?, reason, rate)?);
    }
    Ok(lines)
}
