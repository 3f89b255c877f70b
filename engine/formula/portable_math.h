#pragma once

// Built from + − × ÷ alone, because each platform's pow, exp and log round differently.

#include <cmath>

namespace bw::formula {

double power(double base, double exponent);
double exponential(double exponent);
double logarithm(double number);

// Halves go up, as in JavaScript.
inline double roundHalfUp(double number)
{
    const double below = std::floor(number);
    return number - below >= 0.5 ? below + 1 : below;
}

} // namespace bw::formula
