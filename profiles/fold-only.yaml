version: 1
description: Folds and dead-code removal, and no patterns.
driver: {fold: true}
