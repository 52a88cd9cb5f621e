//! Reads Italy's FatturaPA, in its ordinary and its simplified form.

use rust_decimal::{Decimal, RoundingStrategy};

use super::values::{extra_line, only_order, sum, sum_at, those_that_make};
use super::xml::Element;
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Kind, Line, Party};

pub const SIMPLIFIED: &str = "FatturaElettronicaSemplificata";
const GENERAL: &str = "DatiGenerali/DatiGeneraliDocumento";
/// Direct debits and bank receipts, beside which issuers put the payer's IBAN.
const COLLECTED: [&str; 9] = ["MP09", "MP10", "MP11", "MP12", "MP16", "MP17", "MP19", "MP20", "MP21"];
/// Each invoice of a lot gets a copy of the parties. The format allows a name 80 characters.
const MAX_PARTY_BYTES: usize = 1000;

pub fn read(root: Element) -> Vec<Result<EInvoice, Unusable>> {
    let supplier = party(root.at("FatturaElettronicaHeader/CedentePrestatore"));
    let buyer = party(root.at("FatturaElettronicaHeader/CessionarioCommittente"));
    let bodies = root.all("FatturaElettronicaBody");
    if bodies.is_empty() {
        return vec![Err(root.missing("FatturaElettronicaBody"))];
    }
    let parties = Invoice { supplier, buyer, ..Invoice::default() };
    bodies.into_iter().map(|body| read_body(body, parties.clone(), root.is(SIMPLIFIED))).collect()
}

fn read_body(body: Element, mut invoice: Invoice, is_simplified: bool) -> Result<EInvoice, Unusable> {
    let general = body.at(GENERAL);
    invoice.kind = Some(match general.required_text("TipoDocumento")?.as_str() {
        "TD04" | "TD08" => Kind::CreditNote,
        "TD01" | "TD02" | "TD03" | "TD05" | "TD06" | "TD07" | "TD09" | "TD24" | "TD25" | "TD26" => Kind::Invoice,
        // The rest are written by a company to itself, to declare VAT.
        other => return Err(body.wrong_type(other)),
    });
    if invoice.supplier.name.is_none() {
        return Err(body.missing("supplier's name"));
    }
    invoice.number = Some(general.required_text("Numero")?);
    invoice.issue_date = Some(general.required_date("Data")?);
    invoice.currency = Some(general.required_currency("Divisa")?);
    invoice.order_number = only_order(body.texts("DatiGenerali/DatiOrdineAcquisto/IdDocumento"));
    if is_simplified {
        add_simplified_amounts(body, &mut invoice)?;
    } else {
        invoice.lines = taxable_lines(body)?;
        add_totals(body, &mut invoice)?;
    }
    let mut payments = body.all("DatiPagamento/DettaglioPagamento");
    invoice.due_date = body.at("DatiPagamento/DettaglioPagamento").date("DataScadenzaPagamento")?;
    if let [only] = payments[..] {
        // A refund is often written without the sign that the total has.
        let is_refund = invoice.total.is_some_and(|total| total < Decimal::ZERO);
        let amount = only.amount("ImportoPagamento")?;
        invoice.amount_due = amount.map(|amount| if is_refund && amount > Decimal::ZERO { -amount } else { amount });
    }
    payments.retain(|payment| !COLLECTED.contains(&payment.text("ModalitaPagamento").unwrap_or_default().as_str()));
    Ok(EInvoice::new(Syntax::FatturaPa, invoice, payments.iter().filter_map(|payment| payment.text("IBAN"))))
}

fn party(party: Element) -> Party {
    // The simplified form has the same fields in other places.
    let find = |places: [&str; 3], path| places.into_iter().find_map(|place| party.at(place).text(path));
    let name = |path| find(["DatiAnagrafici/Anagrafica", "AltriDatiIdentificativi", ""], path);
    let id = |path| find(["DatiAnagrafici", "IdentificativiFiscali", ""], path);
    let person = name("Nome").zip(name("Cognome")).map(|(first, last)| format!("{first} {last}"));
    let vat_id = id("IdFiscaleIVA/IdCodice").map(|code| id("IdFiscaleIVA/IdPaese").unwrap_or_default() + &code);
    Party {
        name: name("Denominazione").or(person).filter(|name| name.len() <= MAX_PARTY_BYTES),
        tax_id: vat_id.or_else(|| id("CodiceFiscale")).filter(|id| id.len() <= MAX_PARTY_BYTES),
    }
}

/// What makes up the taxable amounts of the summary.
fn taxable_lines(body: Element) -> Result<Vec<Line>, Unusable> {
    let mut lines = Vec::new();
    for item in body.all("DatiBeniServizi/DettaglioLinee") {
        lines.push(Line {
            description: item.text("Descrizione"),
            quantity: item.number("Quantita"),
            unit_price: item.amount("PrezzoUnitario")?,
            net: item.amount("PrezzoTotale")?,
            tax_rate: item.number("AliquotaIVA"),
        });
    }
    let rates = body.all("DatiBeniServizi/DatiRiepilogo");
    for rate in &rates {
        lines.extend(extra_line("Arrotondamento", rate.amount_or_zero("Arrotondamento")?, rate.number("AliquotaIVA")));
    }
    // Some funds' contributions are withheld and not charged, and then the summary does not have them.
    if sum(body, lines.iter().filter_map(|line| line.net))? != sum_at(&rates, "ImponibileImporto")? {
        for fund in body.at(GENERAL).all("DatiCassaPrevidenziale") {
            let amount = fund.amount_or_zero("ImportoContributoCassa")?;
            lines.extend(extra_line("Contributo cassa previdenziale", amount, fund.number("AliquotaIVA")));
        }
    }
    Ok(lines)
}

/// The exchange system does not check the total, and issuers differ in what they count into it: stamp duty may be
/// theirs to bear or a line already, and withheld tax and split VAT may be taken off or not.
fn add_totals(body: Element, invoice: &mut Invoice) -> Result<(), Unusable> {
    let general = body.at(GENERAL);
    let mut rates = body.all("DatiBeniServizi/DatiRiepilogo");
    if rates.is_empty() {
        return Err(body.missing("DatiRiepilogo"));
    }
    let (taxable, vat) = (sum_at(&rates, "ImponibileImporto")?, sum_at(&rates, "Imposta")?);
    let gross = sum(body, [taxable, vat])?;
    rates.retain(|rate| rate.says("EsigibilitaIVA", "S"));
    let (discount, rounding) = (discounts_and_surcharges(general, gross)?, general.amount_or_zero("Arrotondamento")?);
    let open = [
        general.amount_or_zero("DatiBollo/ImportoBollo")?,
        discount,
        rounding,
        -sum_at(&general.all("DatiRitenuta"), "ImportoRitenuta")?,
        -sum_at(&rates, "Imposta")?,
    ];
    // The total is optional.
    let total = general.amount("ImportoTotaleDocumento")?.unwrap_or(sum(body, [gross, discount, rounding])?);
    let [stamp, discount, rounding, withheld, split] = those_that_make(sum(body, [total, -gross])?, open);
    let extras = [("Bollo", stamp), ("Sconto o maggiorazione", discount), ("Arrotondamento", rounding)];
    invoice.lines.extend(extras.into_iter().filter_map(|(name, amount)| extra_line(name, amount, None)));
    invoice.net = Some(sum(body, [taxable, stamp, discount, rounding])?);
    invoice.tax = Some(sum(body, [vat, withheld, split])?);
    invoice.total = Some(total);
    Ok(())
}

/// What they change `gross` by. Each percentage applies to what those before it have left.
fn discounts_and_surcharges(general: Element, gross: Decimal) -> Result<Decimal, Unusable> {
    let mut left = gross;
    for change in general.all("ScontoMaggiorazione") {
        let share = change.number("Percentuale").and_then(|percent| share(left, percent, Decimal::ONE_HUNDRED));
        let amount = change.amount("Importo")?.or(share).unwrap_or_default().abs();
        left = sum(general, [left, if change.says("Tipo", "SC") { -amount } else { amount }])?;
    }
    sum(general, [left, -gross])
}

/// A simplified invoice has no total. Its amounts include VAT, of which it gives either the amount or the rate.
fn add_simplified_amounts(body: Element, invoice: &mut Invoice) -> Result<(), Unusable> {
    let items = body.all("DatiBeniServizi");
    if items.is_empty() {
        return Err(body.missing("DatiBeniServizi"));
    }
    for item in &items {
        let (gross, tax_rate) = (item.required_amount("Importo")?, item.number("DatiIVA/Aliquota"));
        let by_rate = tax_rate.and_then(|rate| share(gross, rate, rate.checked_add(Decimal::ONE_HUNDRED)?));
        let vat = item.amount("DatiIVA/Imposta")?.or(by_rate).unwrap_or_default();
        let net = Some(sum(body, [gross, -vat])?);
        invoice.lines.push(Line { description: item.text("Descrizione"), net, tax_rate, ..Line::default() });
    }
    let (total, net) = (sum_at(&items, "Importo")?, sum(body, invoice.lines.iter().filter_map(|line| line.net))?);
    (invoice.net, invoice.tax, invoice.total) = (Some(net), Some(sum(body, [total, -net])?), Some(total));
    Ok(())
}

/// `part` out of `whole` of an amount, in cents.
fn share(amount: Decimal, part: Decimal, whole: Decimal) -> Option<Decimal> {
    let share = amount.checked_mul(part)?.checked_div(whole)?;
    Some(share.round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero))
}
