<StandardBusinessDocument xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader">
  <StandardBusinessDocumentHeader><HeaderVersion>1.0</HeaderVersion></StandardBusinessDocumentHeader>
  <n:CreditNote xmlns:n="urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2"
    xmlns:cac="urn:oasis:names:specification:ubl:schema:xsd:CommonAggregateComponents-2"
    xmlns="urn:oasis:names:specification:ubl:schema:xsd:CommonBasicComponents-2">
    <ID>CN-9</ID><IssueDate>2026-09-20</IssueDate><DocumentCurrencyCode>NOK</DocumentCurrencyCode>
    <cac:OrderReference><ID>NA</ID></cac:OrderReference>
    <cac:AccountingSupplierParty><cac:Party><cac:PartyName><Name>Skarvholm Tau AS</Name></cac:PartyName></cac:Party></cac:AccountingSupplierParty>
    <cac:PaymentMeans>
      <PaymentDueDate>2026-10-04</PaymentDueDate><cac:PayeeFinancialAccount><ID>1234.56.78903</ID></cac:PayeeFinancialAccount>
    </cac:PaymentMeans>
    <cac:TaxTotal><TaxAmount currencyID="NOK">20</TaxAmount><cac:TaxSubtotal><TaxAmount currencyID="NOK">20</TaxAmount></cac:TaxSubtotal></cac:TaxTotal>
    <cac:TaxTotal><TaxAmount currencyID="NOK">20</TaxAmount></cac:TaxTotal>
    <cac:LegalMonetaryTotal><TaxExclusiveAmount>80</TaxExclusiveAmount><TaxInclusiveAmount>100</TaxInclusiveAmount></cac:LegalMonetaryTotal>
    <cac:CreditNoteLine>
      <CreditedQuantity>2</CreditedQuantity><LineExtensionAmount>80</LineExtensionAmount>
      <cac:Item><Name>Rope</Name></cac:Item><cac:Price><PriceAmount>40</PriceAmount></cac:Price>
    </cac:CreditNoteLine>
  </n:CreditNote>
</StandardBusinessDocument>
