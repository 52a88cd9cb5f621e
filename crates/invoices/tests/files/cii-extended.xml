<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented <invoice> in the profile EXTENDED. -->
<rsm:CrossIndustryInvoice xmlns:rsm="urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100"
  xmlns="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100"
  xmlns:udt="urn:un:unece:uncefact:data:standard:UnqualifiedDataType:100">
  <rsm:ExchangedDocument>
    <ID>F-318</ID><TypeCode>380</TypeCode>
    <IssueDateTime><udt:DateTimeString format="102">20260302</udt:DateTimeString></IssueDateTime>
  </rsm:ExchangedDocument>
  <rsm:SupplyChainTradeTransaction>
    <IncludedSupplyChainTradeLineItem>
      <AssociatedDocumentLineDocument><LineID>1</LineID><LineStatusReasonCode>GROUP</LineStatusReasonCode></AssociatedDocumentLineDocument>
      <SpecifiedTradeProduct><Name>Visserie</Name></SpecifiedTradeProduct>
      <SpecifiedLineTradeSettlement>
        <SpecifiedTradeSettlementLineMonetarySummation><LineTotalAmount>90.00</LineTotalAmount></SpecifiedTradeSettlementLineMonetarySummation>
      </SpecifiedLineTradeSettlement>
    </IncludedSupplyChainTradeLineItem>
    <IncludedSupplyChainTradeLineItem>
      <AssociatedDocumentLineDocument><LineID>1.1</LineID><ParentLineID>1</ParentLineID></AssociatedDocumentLineDocument>
      <SpecifiedTradeProduct><Name>Boulons</Name></SpecifiedTradeProduct>
      <SpecifiedLineTradeAgreement>
        <NetPriceProductTradePrice><ChargeAmount>30.00</ChargeAmount><BasisQuantity>10</BasisQuantity></NetPriceProductTradePrice>
      </SpecifiedLineTradeAgreement>
      <SpecifiedLineTradeDelivery><BilledQuantity>30</BilledQuantity></SpecifiedLineTradeDelivery>
      <SpecifiedLineTradeSettlement>
        <ApplicableTradeTax><RateApplicablePercent>20</RateApplicablePercent></ApplicableTradeTax>
        <SpecifiedTradeSettlementLineMonetarySummation><LineTotalAmount>90.00</LineTotalAmount></SpecifiedTradeSettlementLineMonetarySummation>
      </SpecifiedLineTradeSettlement>
    </IncludedSupplyChainTradeLineItem>
    <ApplicableHeaderTradeAgreement>
      <SellerTradeParty>
        <Name>Forges de Valbrume SARL</Name>
        <SpecifiedTaxRegistration><ID schemeID="FC">111/222</ID></SpecifiedTaxRegistration>
        <SpecifiedTaxRegistration><ID schemeID="VA">FR00111222333</ID></SpecifiedTaxRegistration>
      </SellerTradeParty>
      <BuyerTradeParty><Name>Orlenau AG</Name><SpecifiedTaxRegistration><ID schemeID="FC">444/555</ID></SpecifiedTaxRegistration></BuyerTradeParty>
      <BuyerOrderReferencedDocument><IssuerAssignedID>BC-5</IssuerAssignedID></BuyerOrderReferencedDocument>
    </ApplicableHeaderTradeAgreement>
    <ApplicableHeaderTradeSettlement>
      <CreditorReferenceID>FR00ZZZ123456</CreditorReferenceID>
      <InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>
      <SpecifiedTradeSettlementPaymentMeans>
        <PayerPartyDebtorFinancialAccount><IBANID>DE89370400440532013000</IBANID></PayerPartyDebtorFinancialAccount>
        <PayeePartyCreditorFinancialAccount><IBANID>FR14 2004 1010 0505 0001 3M02 606</IBANID></PayeePartyCreditorFinancialAccount>
      </SpecifiedTradeSettlementPaymentMeans>
      <SpecifiedTradeAllowanceCharge>
        <ChargeIndicator><udt:Indicator>false</udt:Indicator></ChargeIndicator><ActualAmount>5.00</ActualAmount><Reason>Remise</Reason>
        <CategoryTradeTax><RateApplicablePercent>20</RateApplicablePercent></CategoryTradeTax>
      </SpecifiedTradeAllowanceCharge>
      <SpecifiedLogisticsServiceCharge><Description>Port</Description><AppliedAmount>15.00</AppliedAmount></SpecifiedLogisticsServiceCharge>
      <SpecifiedTradePaymentTerms>
        <DueDateDateTime><udt:DateTimeString format="102">20260312</udt:DateTimeString></DueDateDateTime>
        <ApplicableTradePaymentDiscountTerms><CalculationPercent>2</CalculationPercent></ApplicableTradePaymentDiscountTerms>
      </SpecifiedTradePaymentTerms>
      <SpecifiedTradePaymentTerms>
        <DueDateDateTime><udt:DateTimeString format="102">20260401</udt:DateTimeString></DueDateDateTime>
      </SpecifiedTradePaymentTerms>
      <SpecifiedTradeSettlementHeaderMonetarySummation>
        <LineTotalAmount>90.00</LineTotalAmount><TaxBasisTotalAmount>100.00</TaxBasisTotalAmount>
        <TaxTotalAmount currencyID="CHF">18.80</TaxTotalAmount><TaxTotalAmount currencyID="EUR">20.00</TaxTotalAmount>
        <GrandTotalAmount>120.00</GrandTotalAmount><DuePayableAmount>120.00</DuePayableAmount>
      </SpecifiedTradeSettlementHeaderMonetarySummation>
    </ApplicableHeaderTradeSettlement>
  </rsm:SupplyChainTradeTransaction>
</rsm:CrossIndustryInvoice>
