<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" Version="4.0" Serie="A" Folio="905" Fecha="2026-06-30T23:10:00"
  SubTotal="1100.00" Descuento="100.00" Moneda="MXN" Total="1090.00" TipoDeComprobante="I">
  <cfdi:Emisor Rfc="PXO010101AB1" Nombre="POSADA XOCHIMAR"/>
  <cfdi:Receptor Rfc="TZA020202CD2" Nombre="TEXTILES ZAPOTAL"/>
  <cfdi:Conceptos>
    <cfdi:Concepto Cantidad="2" Descripcion="Hospedaje" ValorUnitario="550.00" Importe="1100.00" Descuento="100.00">
      <cfdi:Impuestos><cfdi:Traslados><cfdi:Traslado Impuesto="002" TipoFactor="Tasa" TasaOCuota="0.160000" Importe="160.00"/></cfdi:Traslados></cfdi:Impuestos>
    </cfdi:Concepto>
  </cfdi:Conceptos>
  <cfdi:Impuestos TotalImpuestosRetenidos="100.00" TotalImpuestosTrasladados="160.00"/>
  <cfdi:Complemento>
    <local:ImpuestosLocales xmlns:local="http://www.sat.gob.mx/implocal" TotaldeRetenciones="0.00" TotaldeTraslados="30.00"/>
    <tfd:TimbreFiscalDigital xmlns:tfd="http://www.sat.gob.mx/TimbreFiscalDigital" UUID="0A1B2C3D-0000-4000-8000-00000000ABCD"/>
  </cfdi:Complemento>
</cfdi:Comprobante>
