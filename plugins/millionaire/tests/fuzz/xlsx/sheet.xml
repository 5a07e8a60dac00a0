<?xml version="1.0"?><all><!-- x --><si><r><t>When</t></r><r><t>_x0020_now?</t></r></si>
<numFmts><numFmt numFmtId="164" formatCode="[$-415]dddd\, d mmmm yyyy h:mm AM/PM"/><numFmt numFmtId="165" formatCode="#,##0.0#&quot;m&quot;_);# ?/?"/></numFmts>
<cellXfs><xf numFmtId="12"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="46"/></cellXfs>
<row r="2"><c r="B2" t="s"><v>0</v></c><c s="1"><v>16565.5</v></c><c s="2"><v>-1.5e3</v></c><c s="3"><v>0.25</v></c><c t="b"><v>1</v></c><c t="inlineStr"><is><t><![CDATA[A]]></t></is></c></row></all>
