#include "io/rating_json.h"

#include "core/hint/level.h"

json_t *io_rating_json(nonet_explainer_rating rating, nonet_level level)
{
    return json_pack("{s:o, s:b, s:s, s:s?}", "rating",
                     rating.tenths ? json_real(rating.tenths / 10.0) : json_null(), "lower_bound",
                     rating.is_lower_bound, "level", nonet_level_name(level), "hardest",
                     rating.hardest);
}
