<NFSe xmlns="http://www.sped.fazenda.gov.br/nfse" versao="1.01"><infNFSe>
  <nNFSe>58</nNFSe><dhProc>2026-04-01T00:05:00-03:00</dhProc>
  <emit><CNPJ>11222333000181</CNPJ><xNome>Ipeúva Sistemas Ltda</xNome></emit>
  <valores><vISSQN>95.00</vISSQN><vTotalRet>123.50</vTotalRet><vLiq>1776.50</vLiq></valores>
  <IBSCBS><totCIBS><vTotNF>1776.50</vTotNF><gIBS><vIBSTot>1.90</vIBSTot></gIBS><gCBS><vCBS>17.10</vCBS></gCBS></totCIBS></IBSCBS>
  <DPS><infDPS>
    <dhEmi>2026-03-31T23:59:00-03:00</dhEmi><tpEmit>1</tpEmit>
    <prest><CNPJ>11222333000181</CNPJ></prest>
    <toma><CNPJ>11444777000161</CNPJ><xNome>Moinho Taquaril SA</xNome></toma>
    <serv><cServ><xDescServ>Suporte</xDescServ></cServ><infoCompl><xPed>OS-3</xPed></infoCompl></serv>
    <valores><vServPrest><vServ>2000.00</vServ></vServPrest><vDescCondIncond><vDescIncond>100.00</vDescIncond></vDescCondIncond></valores>
  </infDPS></DPS>
</infNFSe></NFSe>
