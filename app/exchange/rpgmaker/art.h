#pragma once

#include "app/exchange/rpgmaker/conversion.h"

#include <QImage>

namespace bw::exchange::rpgmaker {

// A picture under img/, turned by its hue. Null, and noted for the report, if it cannot be had.
QImage loadImage(Conversion& conversion, const std::string& folder, const std::string& name, int hue = 0);
// Returns the new asset's key.
std::string addImage(Conversion& conversion, const std::string& name, const QImage& image);

} // namespace bw::exchange::rpgmaker
