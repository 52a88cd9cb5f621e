<?xml version="1.0" encoding="ISO-8859-1"?>
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"
  xmlns:a="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
  xmlns:b="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2">
  <b:ID>2041</b:ID>
  <b:IssueDate>2026-09-15+14:00</b:IssueDate>
  <b:DueDate>2026-10-15</b:DueDate>
  <b:InvoiceTypeCode>380</b:InvoiceTypeCode>
  <b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
  <b:TaxCurrencyCode>SEK</b:TaxCurrencyCode>
  <a:OrderReference><b:ID>PO-77</b:ID></a:OrderReference>
  <a:AccountingSupplierParty><a:Party>
    <a:PartyName><b:Name>Quillmoor</b:Name></a:PartyName>
    <a:PartyTaxScheme><b:CompanyID>12/345/67890</b:CompanyID><a:TaxScheme><b:ID>FC</b:ID></a:TaxScheme></a:PartyTaxScheme>
    <a:PartyTaxScheme><b:CompanyID>DE 999 888 777</b:CompanyID><a:TaxScheme><b:ID>VAT</b:ID></a:TaxScheme></a:PartyTaxScheme>
    <a:PartyLegalEntity><b:RegistrationName>Quillmoor
      Papier GmbH</b:RegistrationName></a:PartyLegalEntity>
  </a:Party></a:AccountingSupplierParty>
  <a:AccountingCustomerParty><a:Party><a:PartyName><b:Name>Tarnvik Tryck AB</b:Name></a:PartyName></a:Party></a:AccountingCustomerParty>
  <a:PaymentMeans>
    <a:CardAccount><b:PrimaryAccountNumberID>4242</b:PrimaryAccountNumberID></a:CardAccount>
    <a:PaymentMandate><a:PayerFinancialAccount><b:ID>SE0011112222333344445555</b:ID></a:PayerFinancialAccount></a:PaymentMandate>
  </a:PaymentMeans>
  <a:PaymentMeans><a:PayeeFinancialAccount><b:ID>DE89 3704 0044 0532 0130 00</b:ID></a:PayeeFinancialAccount></a:PaymentMeans>
  <a:PaymentMeans><a:PayeeFinancialAccount><b:ID>555-1234</b:ID></a:PayeeFinancialAccount></a:PaymentMeans>
  <a:PaymentMeans><a:PayeeFinancialAccount><b:ID>DE89370400440532013000</b:ID></a:PayeeFinancialAccount></a:PaymentMeans>
  <a:AllowanceCharge>
    <b:ChargeIndicator>true</b:ChargeIndicator><b:AllowanceChargeReason>Freight</b:AllowanceChargeReason>
    <b:Amount currencyID="EUR">20.00</b:Amount><a:TaxCategory><b:Percent>19</b:Percent></a:TaxCategory>
  </a:AllowanceCharge>
  <a:AllowanceCharge><b:ChargeIndicator>false</b:ChargeIndicator><b:Amount currencyID="EUR">10.00</b:Amount></a:AllowanceCharge>
  <a:TaxTotal><b:TaxAmount currencyID="SEK">543.40</b:TaxAmount></a:TaxTotal>
  <a:TaxTotal><b:TaxAmount currencyID="EUR">49.40</b:TaxAmount></a:TaxTotal>
  <a:LegalMonetaryTotal>
    <b:TaxExclusiveAmount currencyID="EUR">260.00</b:TaxExclusiveAmount>
    <b:TaxInclusiveAmount currencyID="EUR">309.40</b:TaxInclusiveAmount>
    <b:PrepaidAmount currencyID="EUR">100.00</b:PrepaidAmount>
    <b:PayableRoundingAmount currencyID="EUR">-0.40</b:PayableRoundingAmount>
    <b:PayableAmount currencyID="EUR">209.00</b:PayableAmount>
  </a:LegalMonetaryTotal>
  <a:InvoiceLine>
    <b:InvoicedQuantity>2000</b:InvoicedQuantity><b:LineExtensionAmount currencyID="EUR">250.00</b:LineExtensionAmount>
    <a:Item><b:Name>Envelopes</b:Name><a:ClassifiedTaxCategory><b:Percent>19</b:Percent></a:ClassifiedTaxCategory></a:Item>
    <a:Price><b:PriceAmount currencyID="EUR">12.50</b:PriceAmount><b:BaseQuantity>100</b:BaseQuantity></a:Price>
    <a:SubInvoiceLine><b:LineExtensionAmount currencyID="EUR">250.00</b:LineExtensionAmount></a:SubInvoiceLine>
  </a:InvoiceLine>
</Invoice>
