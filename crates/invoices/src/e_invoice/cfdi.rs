//! Reads Mexico's CFDI, in versions 4.0 and 3.3.

use rust_decimal::Decimal;

use super::values::{extra_line, sum, sum_at};
use super::xml::Element;
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Kind, Line, Party};

pub fn read(root: Element) -> Result<EInvoice, Unusable> {
    let kind = match root.required_text("@TipoDeComprobante")?.as_str() {
        "I" => Kind::Invoice,
        "E" => Kind::CreditNote,
        "P" => return Err(root.not_payable("it is a receipt for a payment")),
        "T" => return Err(root.not_payable("it only accompanies goods")),
        "N" => return Err(root.not_payable("it is a payslip")),
        other => return Err(root.wrong_type(other)),
    };
    let discount = root.amount_or_zero("@Descuento")?;
    let items = root.all("Conceptos/Concepto");
    let mut lines = items.iter().copied().map(line).collect::<Result<Vec<_>, _>>()?;
    // The document's discount is the sum of the items', where they have any.
    if sum_at(&items, "@Descuento")?.is_zero() {
        lines.extend(extra_line("Descuento", -discount, None));
    }
    let invoice = Invoice {
        kind: Some(kind),
        number: Some(number(root)?),
        issue_date: Some(root.required_date("@Fecha")?),
        currency: Some(root.required_currency("@Moneda")?),
        net: root.amount("@SubTotal")?.map(|subtotal| sum(root, [subtotal, -discount])).transpose()?,
        tax: Some(tax(root)?),
        total: Some(root.required_amount("@Total")?),
        supplier: Party { name: Some(root.required_text("Emisor/@Nombre")?), tax_id: root.text("Emisor/@Rfc") },
        buyer: Party { name: root.text("Receptor/@Nombre"), tax_id: buyer_tax_id(root.at("Receptor")) },
        lines,
        ..Invoice::default()
    };
    Ok(EInvoice::new(Syntax::Cfdi, invoice, []))
}

fn number(root: Element) -> Result<String, Unusable> {
    let Some(folio) = root.text("@Folio") else {
        return root.text("Complemento/TimbreFiscalDigital/@UUID").ok_or_else(|| root.missing("Folio or UUID"));
    };
    let series = root.text("@Serie").unwrap_or_default();
    // Series 1 with folio 23 must not read like series 12 with folio 3.
    let separator = if series.ends_with(|last: char| last.is_ascii_digit()) { "-" } else { "" };
    Ok(format!("{series}{separator}{folio}"))
}

/// All foreign buyers share one RFC, and have their own id beside it.
fn buyer_tax_id(buyer: Element) -> Option<String> {
    buyer.text(if buyer.says("@Rfc", "XEXX010101000") { "@NumRegIdTrib" } else { "@Rfc" })
}

/// The total is after what the buyer withholds, so the tax is too.
fn tax(root: Element) -> Result<Decimal, Unusable> {
    let local = root.all("Complemento/ImpuestosLocales");
    let taxes = [
        root.amount_or_zero("Impuestos/@TotalImpuestosTrasladados")?,
        -root.amount_or_zero("Impuestos/@TotalImpuestosRetenidos")?,
        sum_at(&local, "@TotaldeTraslados")?,
        -sum_at(&local, "@TotaldeRetenciones")?,
    ];
    sum(root, taxes)
}

fn line(item: Element) -> Result<Line, Unusable> {
    let discount = item.amount_or_zero("@Descuento")?;
    let vat = item.all("Impuestos/Traslados/Traslado").into_iter().find(|tax| tax.says("@Impuesto", "002"));
    let rate = vat.and_then(|vat| vat.number("@TasaOCuota")?.checked_mul(Decimal::ONE_HUNDRED));
    Ok(Line {
        description: item.text("@Descripcion"),
        quantity: item.number("@Cantidad"),
        unit_price: item.amount("@ValorUnitario")?,
        net: item.amount("@Importe")?.map(|amount| sum(item, [amount, -discount])).transpose()?,
        tax_rate: rate.map(|rate| rate.normalize()),
    })
}
