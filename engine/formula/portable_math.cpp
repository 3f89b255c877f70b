#include "engine/formula/portable_math.h"

#include <limits>

namespace bw::formula {
namespace {

// ln 2 in two parts, so that a whole multiple of the first is exact.
constexpr double ln2High = 0x1.62e42fee00000p-1;
constexpr double ln2Low = 0x1.a39ef35793c76p-33;
constexpr double infinity = std::numeric_limits<double>::infinity();

double wholePower(double base, double exponent)
{
    double product = 1;
    for (double left = std::abs(exponent); left > 0; left = std::floor(left / 2)) {
        if (std::fmod(left, 2) == 1)
            product *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / product : product;
}

} // namespace

double exponential(double exponent)
{
    if (std::isnan(exponent))
        return exponent;
    if (std::abs(exponent) > 800)
        return exponent > 0 ? infinity : 0;
    const double twos = roundHalfUp(exponent / (ln2High + ln2Low));
    const double rest = (exponent - twos * ln2High) - twos * ln2Low;
    double sum = 1;
    for (int term = 16; term > 0; --term)
        sum = 1 + sum * rest / term;
    return std::ldexp(sum, static_cast<int>(twos));
}

double logarithm(double number)
{
    if (number == 0)
        return -infinity;
    if (number < 0)
        return std::numeric_limits<double>::quiet_NaN();
    if (!std::isfinite(number))
        return number;
    int twos = 0;
    double mantissa = std::frexp(number, &twos);
    if (mantissa < 0.7071) {
        mantissa *= 2;
        --twos;
    }
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int term = 25; term > 0; term -= 2)
        sum = 1.0 / term + sum * ratio * ratio;
    return twos * ln2High + (2 * ratio * sum + twos * ln2Low);
}

double power(double base, double exponent)
{
    if (std::isfinite(exponent) && exponent == std::floor(exponent))
        return wholePower(base, exponent);
    if (exponent == 0.5)
        return std::sqrt(base);
    return exponential(exponent * logarithm(base));
}

} // namespace bw::formula
