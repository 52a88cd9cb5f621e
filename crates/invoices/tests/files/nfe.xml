<nfeProc xmlns="http://www.portalfiscal.inf.br/nfe" versao="4.00">
  <NFe><infNFe Id="NFe35260911222333000181550010000007311000007310" versao="4.00">
    <ide><mod>55</mod><nNF>731</nNF><dhEmi>2026-09-30T23:30:00-03:00</dhEmi><finNFe>1</finNFe></ide>
    <emit><CNPJ>11222333000181</CNPJ><xNome>Tintas Jaborandá Ltda</xNome></emit>
    <dest><CPF>12345678909</CPF><xNome>Iara Valverim</xNome></dest>
    <det nItem="1">
      <prod><xProd>Verniz</xProd><CFOP>5401</CFOP><qCom>10.0000</qCom><vUnCom>100.00</vUnCom><vProd>1000.00</vProd><indTot>1</indTot><xPed>4500</xPed></prod>
      <imposto>
        <ICMS><ICMS70><vICMSDeson>12.00</vICMSDeson></ICMS70></ICMS>
        <IPI><IPITrib><pIPI>5.00</pIPI></IPITrib></IPI>
        <PISST><vPIS>7.00</vPIS><indSomaPISST>0</indSomaPISST></PISST>
      </imposto>
    </det>
    <det nItem="2"><prod><xProd>Amostra</xProd><qCom>1</qCom><vUnCom>9.00</vUnCom><vProd>9.00</vProd><indTot>0</indTot></prod></det>
    <total><ICMSTot>
      <vICMS>180.00</vICMS><vICMSDeson>12.00</vICMSDeson><vST>70.00</vST><vProd>1000.00</vProd><vFrete>40.00</vFrete>
      <vSeg>0.00</vSeg><vDesc>25.00</vDesc><vII>0.00</vII><vIPI>50.00</vIPI><vOutro>0.00</vOutro><vNF>1135.00</vNF>
    </ICMSTot></total>
    <cobr>
      <dup><dVenc>2026-10-30</dVenc><vDup>600.00</vDup></dup>
      <dup><dVenc>2026-11-30</dVenc><vDup>535.00</vDup></dup>
    </cobr>
  </infNFe></NFe>
  <protNFe><infProt><cStat>100</cStat></infProt></protNFe>
</nfeProc>
