pdl.pattern @FastDivision : benefit(1) {
  %type = type
  %x = operand
  %y = operand
  %fast = attribute = #arith.fastmath<fast>
  %op = operation "arith.divf"(%x, %y : !pdl.value, !pdl.value) {"fastmath" = %fast} -> (%type : !pdl.type)
  rewrite %op {
    %new = operation "tosa.reciprocal"(%y : !pdl.value) -> (%type : !pdl.type)
    %inverse = result 0 of %new
    %product = operation "arith.mulf"(%x, %inverse : !pdl.value, !pdl.value) {"fastmath" = %fast} -> (%type : !pdl.type)
    replace %op with %product
  }
}
