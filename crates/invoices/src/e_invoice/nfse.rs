//! Reads Brazil's NFS-e in the national layout.

use rust_decimal::Decimal;

use super::values::{extra_line, sum};
use super::xml::Element;
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Kind, Line, Party};

pub fn read(root: Element) -> Result<EInvoice, Unusable> {
    let note = root.at("infNFSe");
    // The issuer's declaration, from which the authority made the note.
    let declaration = note.at("DPS/infDPS");
    // The layout defines only the regular purpose, and any other may turn the direction of the money.
    if let Some(purpose) = declaration.text("IBSCBS/finNFSe").filter(|purpose| purpose != "0") {
        return Err(note.unreadable("finNFSe", &purpose));
    }
    let (supplier, buyer) = match declaration.text("tpEmit").as_deref() {
        None | Some("1") => (note.at("emit"), declaration.at("toma")),
        Some("2") => (declaration.at("prest"), note.at("emit")),
        Some(_) => (declaration.at("prest"), declaration.at("toma")),
    };
    let supplier = party(supplier);
    if supplier.name.is_none() {
        return Err(note.missing("supplier's name"));
    }
    let lines = lines(declaration)?;
    let (tax, total) = tax_and_total(note)?;
    let invoice = Invoice {
        kind: Some(Kind::Invoice),
        number: Some(note.required_text("nNFSe")?),
        // The declaration's `dhEmi` can be earlier, and is not the note's date.
        issue_date: Some(note.required_date("dhProc")?),
        currency: Some("BRL".to_owned()),
        net: Some(sum(note, lines.iter().filter_map(|line| line.net))?),
        tax: Some(tax),
        total: Some(total),
        order_number: declaration.text("serv/infoCompl/xPed"),
        supplier,
        buyer: party(buyer),
        lines,
        ..Invoice::default()
    };
    Ok(EInvoice::new(Syntax::Nfse, invoice, []))
}

fn party(party: Element) -> Party {
    Party { name: party.text("xNome"), tax_id: ["CNPJ", "CPF", "NIF"].into_iter().find_map(|name| party.text(name)) }
}

fn lines(declaration: Element) -> Result<Vec<Line>, Unusable> {
    let mut lines = vec![Line {
        description: declaration.text("serv/cServ/xDescServ"),
        net: Some(declaration.required_amount("valores/vServPrest/vServ")?),
        ..Line::default()
    }];
    let discounts = declaration.at("valores/vDescCondIncond");
    for (description, name) in [("Desconto incondicionado", "vDescIncond"), ("Desconto condicionado", "vDescCond")] {
        lines.extend(extra_line(description, -discounts.amount_or_zero(name)?, None));
    }
    Ok(lines)
}

/// ISS is inside the price, and the note's value is after what the buyer withholds, so the tax can be negative.
fn tax_and_total(note: Element) -> Result<(Decimal, Decimal), Unusable> {
    let value = note.required_amount("valores/vLiq")?;
    let mut taxes = vec![-note.amount_or_zero("valores/vTotalRet")?];
    let new_taxes = note.at("IBSCBS/totCIBS");
    let total = new_taxes.amount("vTotNF")?.unwrap_or(value);
    // IBS and CBS are only shown in 2026, and added from 2027.
    if total != value {
        taxes.extend([new_taxes.amount_or_zero("gIBS/vIBSTot")?, new_taxes.amount_or_zero("gCBS/vCBS")?]);
    }
    Ok((sum(note, taxes)?, total))
}
