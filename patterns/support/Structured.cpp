#include "support/Structured.h"

#include "support/Attributes.h"

using namespace mlir;

namespace canonform {

Operation *createInPlaceOf(PatternRewriter &rewriter, linalg::LinalgOp op,
                           OperationName name, ValueRange operands,
                           const InherentAttributes &attributes, Region *body) {
  int numInits = op.getNumDpsInits();
  int numInputs = operands.size() - numInits;
  OperationState state(op.getLoc(), name);
  state.addOperands(operands);
  for (Value init : operands.drop_front(numInputs))
    if (isa<RankedTensorType>(init.getType()))
      state.addTypes(init.getType());
  state.addRegion();

  Operation *created = Operation::create(state);
  for (NamedAttribute attribute : attributes)
    created->setInherentAttr(attribute.getName(), attribute.getValue());
  created->setInherentAttr(
      rewriter.getStringAttr("operandSegmentSizes"),
      rewriter.getDenseI32ArrayAttr({numInputs, numInits}));
  copyDiscardableAttributes(op, created);
  // This makes some named ops cache their maps in an attribute. The verifier
  // has done so for the input's, and CSE would tell the new op from its equals.
  (void)cast<linalg::LinalgOp>(created).getIndexingMaps();

  rewriter.insert(created);
  Region &region = created->getRegion(0);
  rewriter.inlineRegionBefore(body ? *body : op->getRegion(0), region,
                              region.end());
  return created;
}

InherentAttributes
getGenericAttributes(Operation *op, ArrayRef<AffineMap> maps,
                     ArrayRef<utils::IteratorType> iterators) {
  Builder builder(op->getContext());
  SmallVector<Attribute> types;
  for (utils::IteratorType type : iterators)
    types.push_back(builder.getAttr<linalg::IteratorTypeAttr>(type));
  InherentAttributes attributes = {
      builder.getNamedAttr("indexing_maps",
                           builder.getAffineMapArrayAttr(maps)),
      builder.getNamedAttr("iterator_types", builder.getArrayAttr(types))};
  if (auto generic = dyn_cast<linalg::GenericOp>(op);
      generic && generic.getDoc())
    attributes.emplace_back(generic.getDocAttrName(), generic.getDocAttr());
  return attributes;
}

} // namespace canonform
