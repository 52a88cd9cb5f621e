<?xml version="1.0" encoding="UTF-8"?>
<office:document office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet"
  xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
  xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
  xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
  xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
  xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
  <office:styles>
    <style:style style:name="plain" style:family="table-cell">
      <style:table-cell-properties fo:padding="0.6mm" style:shrink-to-fit="true"/>
      <style:text-properties fo:font-family="Liberation Sans" fo:font-size="10pt"/>
    </style:style>
    <style:style style:name="right" style:family="table-cell" style:parent-style-name="plain">
      <style:paragraph-properties fo:text-align="end"/>
    </style:style>
    <style:style style:name="bold" style:family="table-cell" style:parent-style-name="plain">
      <style:text-properties fo:font-weight="bold"/>
    </style:style>
    <style:style style:name="title" style:family="table-cell" style:parent-style-name="bold">
      <style:text-properties fo:font-size="17pt" fo:color="#1f4e79"/>
    </style:style>
    <style:style style:name="ruled" style:family="table-cell" style:parent-style-name="plain">
      <style:table-cell-properties fo:border="0.5pt solid #000000"/>
    </style:style>
    <style:style style:name="ruled-right" style:family="table-cell" style:parent-style-name="right">
      <style:table-cell-properties fo:border="0.5pt solid #000000"/>
    </style:style>
    <style:style style:name="shaded" style:family="table-cell" style:parent-style-name="bold">
      <style:table-cell-properties fo:border="0.5pt solid #000000" fo:background-color="#d9d9d9"/>
    </style:style>
    <style:style style:name="dark" style:family="table-cell" style:parent-style-name="bold">
      <style:table-cell-properties fo:background-color="#1f4e79"/>
      <style:paragraph-properties fo:text-align="center"/>
      <style:text-properties fo:color="#ffffff"/>
    </style:style>
  </office:styles>
  <office:automatic-styles>
    <style:style style:name="column" style:family="table-column">
      <style:table-column-properties style:column-width="36mm"/>
    </style:style>
    <style:style style:name="sheet" style:family="table" style:master-page-name="Default"/>
    <style:page-layout style:name="page">
      <style:page-layout-properties fo:page-width="210mm" fo:page-height="297mm" fo:margin="15mm"
        style:scale-to-pages="1" style:print="$printed"/>
      <style:footer-style><style:header-footer-properties fo:min-height="8mm"/></style:footer-style>
    </style:page-layout>
  </office:automatic-styles>
  <office:master-styles>
    <style:master-page style:name="Default" style:page-layout-name="page">
      <style:footer><text:p>$footer</text:p></style:footer>
    </style:master-page>
  </office:master-styles>
  <office:body>
    <office:spreadsheet>
      <table:table table:name="Sheet1" table:style-name="sheet">
        <table:table-column table:style-name="column" table:number-columns-repeated="5"/>
        $rows
      </table:table>
    </office:spreadsheet>
  </office:body>
</office:document>
