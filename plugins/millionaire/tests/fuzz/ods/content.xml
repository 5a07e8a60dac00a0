<d><t:table t:name="One"><t:table-row t:number-rows-repeated="2"><t:table-cell><p>Two<s c="2"/>lines<line-break/><span>here?</span></p></t:table-cell>
<t:table-cell value="1"/><t:covered-table-cell number-columns-repeated="2"><p>x</p></t:covered-table-cell><t:table-cell><annotation><p>n</p></annotation><p>A</p></t:table-cell></t:table-row></t:table></d>
