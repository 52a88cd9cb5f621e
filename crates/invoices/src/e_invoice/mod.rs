//! Reads the XML of an e-invoice into an invoice's values, without a model.

mod cfdi;
mod cii;
mod fattura_pa;
mod nfe;
mod nfse;
mod ubl;
mod values;
mod xml;

use std::collections::HashSet;
use std::fmt;

use roxmltree::Node;
use serde::{Deserialize, Serialize};

use crate::invoice::{Invoice, without_punctuation};
use xml::Element;

/// The local name and the namespace of each root that is known.
const ROOTS: [(&str, &str, Syntax); 12] = [
    ("Invoice", "urn:oasis:names:specification:ubl:schema:xsd:Invoice-2", Syntax::Ubl),
    ("CreditNote", "urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2", Syntax::Ubl),
    ("Order", "urn:oasis:names:specification:ubl:schema:xsd:Order-2", Syntax::Ubl),
    ("CrossIndustryInvoice", "urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100", Syntax::Cii),
    ("CrossIndustryDocument", "urn:ferd:CrossIndustryDocument:invoice:1p0", Syntax::Cii),
    (ORDER_X, "urn:un:unece:uncefact:data:SCRDMCCBDACIOMessageStructure:100", Syntax::Cii),
    ("NFe", "http://www.portalfiscal.inf.br/nfe", Syntax::Nfe),
    ("NFSe", "http://www.sped.fazenda.gov.br/nfse", Syntax::Nfse),
    ("Comprobante", "http://www.sat.gob.mx/cfd/4", Syntax::Cfdi),
    ("Comprobante", "http://www.sat.gob.mx/cfd/3", Syntax::Cfdi),
    ("FatturaElettronica", "http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.2", Syntax::FatturaPa),
    (fattura_pa::SIMPLIFIED, "http://ivaservizi.agenziaentrate.gov.it/docs/xsd/fatture/v1.0", Syntax::FatturaPa),
];
const ORDER_X: &str = "SCRDMCCBDACIOMessageStructure";
/// Roots whose children are the documents.
const WRAPPERS: [&str; 3] = ["StandardBusinessDocument", "nfeProc", "enviNFe"];

/// An invoice as its XML states it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EInvoice {
    pub syntax: Syntax,
    pub invoice: Invoice,
    /// The 44 characters of an NF-e's key.
    pub access_key: Option<String>,
    /// Every payee account that the XML lists, without punctuation. `invoice.payment` has the first.
    pub accounts: Vec<String>,
}

/// The format of an e-invoice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Syntax {
    Ubl,
    Cii,
    Nfe,
    Nfse,
    Cfdi,
    FatturaPa,
}

impl fmt::Display for Syntax {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Ubl => "UBL",
            Self::Cii => "CII",
            Self::Nfe => "NF-e",
            Self::Nfse => "NFS-e",
            Self::Cfdi => "CFDI",
            Self::FatturaPa => "FatturaPA",
        })
    }
}

/// Why a document in a known format gives no invoice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Unusable {
    #[error("the {syntax} document cannot be read as XML: {cause}")]
    Malformed { syntax: Syntax, cause: String },
    #[error("the {syntax} document has no {field}")]
    Missing { syntax: Syntax, field: String },
    #[error("the {syntax} document's {field} cannot be read: {text:?}")]
    Unreadable { syntax: Syntax, field: String, text: String },
    #[error("the {syntax} document is no payable, since {reason}")]
    NotPayable { syntax: Syntax, reason: String },
}

/// Empty if the XML is of no known e-invoice format. A lot (several NF-e, several FatturaPA bodies) gives several.
///
/// The caller must have refused XML of great depth. Figures that do not add up are returned as they are.
pub fn read(xml: &str) -> Vec<Result<EInvoice, Unusable>> {
    let xml = xml.trim_matches(|character: char| character == '\u{feff}' || character.is_whitespace());
    let document = match xml::parse(xml) {
        Ok(document) => document,
        Err(cause) => {
            return intended_syntax(xml).map(|syntax| Err(Unusable::Malformed { syntax, cause })).into_iter().collect();
        }
    };
    let root = document.root_element();
    let mut results = if WRAPPERS.contains(&root.tag_name().name()) {
        // Found once, since a wrapper may hold many documents.
        let protocol = nfe::check_protocol(Element::new(root, Syntax::Nfe));
        root.children().flat_map(read_document).map(|result| protocol.clone().and(result)).collect()
    } else {
        read_document(root)
    };
    results.iter_mut().flatten().for_each(|each| each.invoice.normalise());
    results
}

fn read_document(node: Node) -> Vec<Result<EInvoice, Unusable>> {
    let Some(&(name, _, syntax)) = ROOTS.iter().find(|(name, namespace, _)| node.has_tag_name((*namespace, *name)))
    else {
        return Vec::new();
    };
    let root = Element::new(node, syntax);
    match syntax {
        _ if name == "Order" || name == ORDER_X => vec![Err(root.not_payable("it is an order"))],
        Syntax::Ubl => vec![ubl::read(root)],
        Syntax::Cii => vec![cii::read(root)],
        Syntax::Nfe => vec![nfe::read(root)],
        Syntax::Nfse => vec![nfse::read(root)],
        // Versions up to 3.2 share the namespace of 3.3, and spell their attributes in lower case.
        Syntax::Cfdi if node.has_attribute("version") => Vec::new(),
        Syntax::Cfdi => vec![cfdi::read(root)],
        Syntax::FatturaPa => fattura_pa::read(root),
    }
}

/// The format that broken XML was meant to have, going by its first tag.
fn intended_syntax(xml: &str) -> Option<Syntax> {
    let (root, tag) = xml::first_tag(xml)?;
    let is_wrapper = WRAPPERS.contains(&root);
    let known =
        ROOTS.iter().find(
            |(name, namespace, _)| {
                if is_wrapper { xml.contains(namespace) } else { root == *name && tag.contains(namespace) }
            },
        );
    known.map(|(_, _, syntax)| *syntax)
}

impl EInvoice {
    fn new(syntax: Syntax, mut invoice: Invoice, accounts: impl IntoIterator<Item = String>) -> Self {
        let mut seen = HashSet::new();
        let accounts: Vec<String> = accounts
            .into_iter()
            .map(|account| without_punctuation(&account))
            .filter(|account| !account.is_empty() && seen.insert(account.clone()))
            .collect();
        match accounts.first() {
            Some(first) if looks_like_iban(first) => invoice.payment.iban = Some(first.clone()),
            first => invoice.payment.account = first.cloned(),
        }
        Self { syntax, invoice, access_key: None, accounts }
    }
}

/// Goes by shape alone, so that an IBAN with wrong check digits stays one and fails its check later.
fn looks_like_iban(account: &str) -> bool {
    account.len() >= 15 && matches!(account.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..])
}
