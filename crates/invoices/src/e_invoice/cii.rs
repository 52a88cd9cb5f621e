//! Reads a Cross Industry Invoice, as Factur-X, ZUGFeRD and XRechnung use it.

use jiff::civil::Date;
use rust_decimal::Decimal;

use super::values::{allowance_or_charge, extra_line, is_in, kind_of, sum_at, total_in, unit_price};
use super::xml::Element;
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Line, Party};

/// The names that changed after ZUGFeRD 1.
struct Names {
    document: &'static str,
    transaction: &'static str,
    agreement: &'static str,
    settlement: &'static str,
    totals: &'static str,
    order_number: &'static str,
    line_price: &'static str,
    line_quantity: &'static str,
    line_settlement: &'static str,
    line_net: &'static str,
    rate: &'static str,
}

const CURRENT: Names = Names {
    document: "ExchangedDocument",
    transaction: "SupplyChainTradeTransaction",
    agreement: "ApplicableHeaderTradeAgreement",
    settlement: "ApplicableHeaderTradeSettlement",
    totals: "SpecifiedTradeSettlementHeaderMonetarySummation",
    order_number: "BuyerOrderReferencedDocument/IssuerAssignedID",
    line_price: "SpecifiedLineTradeAgreement/NetPriceProductTradePrice",
    line_quantity: "SpecifiedLineTradeDelivery/BilledQuantity",
    line_settlement: "SpecifiedLineTradeSettlement",
    line_net: "SpecifiedLineTradeSettlement/SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount",
    rate: "RateApplicablePercent",
};

const ZUGFERD_1: Names = Names {
    document: "HeaderExchangedDocument",
    transaction: "SpecifiedSupplyChainTradeTransaction",
    agreement: "ApplicableSupplyChainTradeAgreement",
    settlement: "ApplicableSupplyChainTradeSettlement",
    totals: "SpecifiedTradeSettlementMonetarySummation",
    order_number: "BuyerOrderReferencedDocument/ID",
    line_price: "SpecifiedSupplyChainTradeAgreement/NetPriceProductTradePrice",
    line_quantity: "SpecifiedSupplyChainTradeDelivery/BilledQuantity",
    line_settlement: "SpecifiedSupplyChainTradeSettlement",
    line_net: "SpecifiedSupplyChainTradeSettlement/SpecifiedTradeSettlementMonetarySummation/LineTotalAmount",
    rate: "ApplicablePercent",
};

pub fn read(root: Element) -> Result<EInvoice, Unusable> {
    let is_first_version = root.is("CrossIndustryDocument");
    let names = if is_first_version { &ZUGFERD_1 } else { &CURRENT };
    let (document, transaction) = (root.at(names.document), root.at(names.transaction));
    let (agreement, settlement) = (transaction.at(names.agreement), transaction.at(names.settlement));
    let totals = settlement.at(names.totals);
    let kind = kind_of(root, &document.required_text("TypeCode")?)?;
    let currency = settlement.required_currency("InvoiceCurrencyCode")?;
    let supplier = party(agreement.at("SellerTradeParty"));
    if supplier.name.is_none() {
        return Err(root.missing("supplier's name"));
    }
    let mut lines = item_lines(transaction, totals, names)?;
    // BASIC WL has allowances and charges but no items, and they alone would not make the net.
    if !lines.is_empty() {
        lines.extend(if is_first_version { summed_extra_lines(totals)? } else { extra_lines(settlement)? });
    }
    let invoice = Invoice {
        kind: Some(kind),
        number: Some(document.required_text("ID")?),
        issue_date: Some(document.required_date("IssueDateTime/*")?),
        due_date: due_date(settlement)?,
        net: totals.amount("TaxBasisTotalAmount")?,
        tax: tax(settlement, totals, &currency)?,
        total: Some(total_in(&currency, totals, "GrandTotalAmount")?),
        amount_due: totals.amount("DuePayableAmount")?,
        currency: Some(currency),
        order_number: agreement.text(names.order_number),
        supplier,
        buyer: party(agreement.at("BuyerTradeParty")),
        lines,
        ..Invoice::default()
    };
    let accounts = settlement.all("SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount");
    let accounts = accounts.iter().flat_map(|account| [account.text("IBANID"), account.text("ProprietaryID")]);
    Ok(EInvoice::new(Syntax::Cii, invoice, accounts.flatten()))
}

fn due_date(settlement: Element) -> Result<Option<Date>, Unusable> {
    let mut terms = settlement.all("SpecifiedTradePaymentTerms");
    // The date of terms with a discount may be only the last day for that discount.
    terms.sort_by_cached_key(|terms| terms.has("ApplicableTradePaymentDiscountTerms"));
    terms.iter().find_map(|terms| terms.date("DueDateDateTime/*").transpose()).transpose()
}

fn tax(settlement: Element, totals: Element, currency: &str) -> Result<Option<Decimal>, Unusable> {
    if let Some(total) = totals.all("TaxTotalAmount").into_iter().find(|total| is_in(currency, *total, "")) {
        return total.amount("");
    }
    let by_rate = settlement.all("ApplicableTradeTax");
    if by_rate.is_empty() { Ok(None) } else { sum_at(&by_rate, "CalculatedAmount").map(Some) }
}

fn party(party: Element) -> Party {
    let mut ids = party.all("SpecifiedTaxRegistration/ID");
    ids.sort_by_cached_key(|id| !id.says("@schemeID", "VA") && !id.says("@schemeID", "VAT"));
    Party { name: party.text("Name"), tax_id: ids.iter().find_map(|id| id.text("")) }
}

fn item_lines(transaction: Element, totals: Element, names: &Names) -> Result<Vec<Line>, Unusable> {
    let mut items = transaction.all("IncludedSupplyChainTradeLineItem");
    // A group repeats the amounts of its details. Information and remarks are not billed.
    items.retain(|item| {
        let status = item.text("AssociatedDocumentLineDocument/LineStatusReasonCode");
        let is_remark = !item.has(names.line_net) && !item.has(names.line_quantity);
        !matches!(status.as_deref(), Some("GROUP" | "INFORMATION")) && !is_remark
    });
    // Where groups are not marked, only the stated sum shows that sub-lines are already in their parents.
    let mut parents = items.clone();
    parents.retain(|item| item.text("AssociatedDocumentLineDocument/ParentLineID").is_none());
    let stated = totals.amount("LineTotalAmount")?;
    if stated != Some(sum_at(&items, names.line_net)?) && stated == Some(sum_at(&parents, names.line_net)?) {
        items = parents;
    }
    let line = |item: Element| {
        Ok(Line {
            description: item.text("SpecifiedTradeProduct/Name"),
            quantity: item.number(names.line_quantity),
            unit_price: unit_price(item.at(names.line_price), "ChargeAmount", "BasisQuantity")?,
            net: item.amount(names.line_net)?,
            tax_rate: item.at(names.line_settlement).at("ApplicableTradeTax").number(names.rate),
        })
    };
    items.into_iter().map(line).collect()
}

/// In ZUGFeRD 1 the single allowances come with either sign, or not at all. Only their sums can be relied on.
fn summed_extra_lines(totals: Element) -> Result<Vec<Line>, Unusable> {
    let allowances = extra_line("Allowance", -totals.amount_or_zero("AllowanceTotalAmount")?, None);
    let charges = extra_line("Charge", totals.amount_or_zero("ChargeTotalAmount")?, None);
    Ok(allowances.into_iter().chain(charges).collect())
}

fn extra_lines(settlement: Element) -> Result<Vec<Line>, Unusable> {
    let mut lines = Vec::new();
    for extra in settlement.all("SpecifiedTradeAllowanceCharge") {
        let (amount, rate) = (extra.amount_or_zero("ActualAmount")?, extra.at("CategoryTradeTax").number(CURRENT.rate));
        lines.extend(allowance_or_charge(extra, "ChargeIndicator/*", amount, extra.text("Reason"), rate)?);
    }
    for freight in settlement.all("SpecifiedLogisticsServiceCharge") {
        let (description, rate) = (freight.text("Description"), freight.at("AppliedTradeTax").number(CURRENT.rate));
        let amount = freight.amount_or_zero("AppliedAmount")?;
        lines.extend(extra_line(description.as_deref().unwrap_or("Freight"), amount, rate));
    }
    Ok(lines)
}
