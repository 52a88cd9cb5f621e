//! Reads Brazil's NF-e and NFC-e.

use rust_decimal::Decimal;

use super::values::{extra_line, only_order, sum, sum_at, those_that_make};
use super::xml::{Element, shorten};
use super::{EInvoice, Syntax, Unusable};
use crate::{Invoice, Kind, Line, Party};

pub fn read(root: Element) -> Result<EInvoice, Unusable> {
    let note = root.at("infNFe");
    let kind = match note.text("ide/finNFe").as_deref() {
        // A return of goods, and a credit note.
        Some("4" | "5") => Kind::CreditNote,
        None | Some("1" | "2" | "3" | "6") => Kind::Invoice,
        Some(other) => return Err(note.unreadable("ide/finNFe", other)),
    };
    let instalments = note.all("cobr/dup");
    let mut invoice = Invoice {
        kind: Some(kind),
        number: Some(note.required_text("ide/nNF")?),
        issue_date: Some(note.required_date("ide/dhEmi")?),
        due_date: note.at("cobr/dup").date("dVenc")?,
        currency: Some("BRL".to_owned()),
        amount_due: if let [only] = instalments[..] { only.amount("vDup")? } else { None },
        order_number: note.text("compra/xPed").or_else(|| only_order(note.texts("det/prod/xPed"))),
        supplier: Party { name: Some(note.required_text("emit/xNome")?), ..party(note.at("emit")) },
        buyer: party(note.at("dest")),
        lines: item_lines(note)?,
        ..Invoice::default()
    };
    add_totals(note, &mut invoice)?;
    let id = note.text("@Id").unwrap_or_default();
    let key = id.trim_start_matches("NFe");
    // A key holds the CNPJ, which may have letters.
    let is_key = key.len() == 44 && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
    Ok(EInvoice { access_key: is_key.then(|| key.to_owned()), ..EInvoice::new(Syntax::Nfe, invoice, []) })
}

/// Refuses what the tax authority's answers in an `nfeProc` show to be void. A note without any is taken as it is.
pub fn check_protocol(wrapper: Element) -> Result<(), Unusable> {
    // Some programs append the cancellation, and leave the authorisation as it was.
    let events = [wrapper.all("retEvento/infEvento"), wrapper.all("procEventoNFe/retEvento/infEvento")].concat();
    let is_cancelled = events.iter().any(|event| {
        matches!(event.text("tpEvento").as_deref(), Some("110111" | "110112"))
            && matches!(event.text("cStat").as_deref(), Some("135" | "136" | "155"))
    });
    let statuses = wrapper.texts("protNFe/infProt/cStat");
    let reason = match statuses.iter().map(String::as_str).find(|status| !matches!(*status, "100" | "120" | "150")) {
        _ if is_cancelled => "it was cancelled",
        None => return Ok(()),
        Some("101" | "135" | "151" | "155") => "it was cancelled",
        Some("110" | "205" | "301" | "302" | "303") => "it was denied",
        Some(other) => &format!("it was not authorised (status {})", shorten(other)),
    };
    Err(wrapper.not_payable(reason))
}

fn party(party: Element) -> Party {
    let tax_id = ["CNPJ", "CPF", "idEstrangeiro"].into_iter().find_map(|name| party.text(name));
    Party { name: party.text("xNome"), tax_id }
}

fn item_lines(note: Element) -> Result<Vec<Line>, Unusable> {
    let line = |item: Element| {
        Ok(Line {
            description: item.text("prod/xProd"),
            quantity: item.number("prod/qCom"),
            unit_price: item.amount("prod/vUnCom")?,
            net: item.amount("prod/vProd")?,
            // ICMS is inside the price, so its rate does not lead from the net to the total.
            tax_rate: item.number("imposto/IPI/IPITrib/pIPI"),
        })
    };
    note.all("det").into_iter().filter(|item| !item.says("prod/indTot", "0")).map(line).collect()
}

/// Splits the terms of `vNF` (the authority's rule W16-10) into the net, with its further lines, and the tax.
fn add_totals(note: Element, invoice: &mut Invoice) -> Result<(), Unusable> {
    let totals = note.at("total/ICMSTot");
    let total = totals.required_amount("vNF")?;
    let amount = |name| totals.amount_or_zero(name);
    let goods = sum(note, [amount("vProd")?, note.amount_or_zero("total/ISSQNtot/vServ")?])?;
    let mut extras = vec![
        ("Frete", amount("vFrete")?),
        ("Seguro", amount("vSeg")?),
        ("Outras despesas", amount("vOutro")?),
        ("Desconto", -amount("vDesc")?),
        ("ICMS desonerado", -marked(note, "det/imposto/ICMS/*", "indDeduzDeson", "vICMSDeson")?),
    ];
    let net = sum(note, extras.iter().map(|(_, amount)| *amount).chain([goods]))?;
    let tax = tax_on_top(note, totals)?;

    // Unless the items say so, relief from ICMS may or may not be deducted. An import's total follows no rule, and
    // may have the duty inside the price, or on top the taxes that are otherwise inside it.
    let is_marked = note.has("det/imposto/ICMS/*/indDeduzDeson");
    let is_import = note.texts("det/prod/CFOP").iter().any(|code| code.starts_with('3'));
    let unmarked = if is_marked { Decimal::ZERO } else { -amount("vICMSDeson")? };
    let on_import = |name| if is_import { amount(name) } else { Ok(Decimal::ZERO) };
    let open = [unmarked, -on_import("vII")?, on_import("vICMS")?, on_import("vPIS")?, on_import("vCOFINS")?];
    let [relief, duty, icms, pis, cofins] = those_that_make(sum(note, [total, -net, -tax])?, open);
    extras.push(("ICMS desonerado", relief));

    invoice.lines.extend(extras.into_iter().filter_map(|(name, amount)| extra_line(name, amount, None)));
    invoice.net = Some(sum(note, [net, relief])?);
    invoice.tax = Some(sum(note, [tax, duty, icms, pis, cofins])?);
    invoice.total = Some(total);
    Ok(())
}

fn tax_on_top(note: Element, totals: Element) -> Result<Decimal, Unusable> {
    let mut names = vec!["vII", "vIPI", "vIPIDevol", "vICMSMonoReten"];
    // The total for a new vehicle that its maker bills directly leaves the substitution tax out.
    if !note.says("det/prod/veicProd/tpOp", "2") {
        names.extend(["vST", "vFCPST"]);
    }
    let mut taxes = names.into_iter().map(|name| totals.amount_or_zero(name)).collect::<Result<Vec<_>, _>>()?;
    taxes.push(marked(note, "det/imposto/PISST", "indSomaPISST", "vPIS")?);
    taxes.push(marked(note, "det/imposto/COFINSST", "indSomaCOFINSST", "vCOFINS")?);
    sum(note, taxes)
}

/// The sum of `amount` over those elements at `path` whose `mark` says that it counts towards the total.
fn marked(note: Element, path: &str, mark: &str, amount: &str) -> Result<Decimal, Unusable> {
    let mut elements = note.all(path);
    elements.retain(|element| element.says(mark, "1"));
    sum_at(&elements, amount)
}
