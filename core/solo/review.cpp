#include "core/solo/review.h"
