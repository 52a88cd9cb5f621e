<?xml version="1.0" encoding="UTF-8"?>
<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" Sello="U0lHTkVE" Certificado="U0lHTkVE" Total="1250.50"/>