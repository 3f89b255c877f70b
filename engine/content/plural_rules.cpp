#include "engine/content/plural_rules.h"

#include <cmath>
#include <string>

namespace bw::content {

std::string_view pluralCategory(std::string_view languageTag, double number)
{
    const std::string language = ' ' + std::string(languageTag.substr(0, languageTag.find('-'))) + ' ';
    const auto isAmong = [&language](std::string_view tags) { return tags.find(language) != std::string_view::npos; };
    const double n = std::abs(number);
    if (n != std::floor(n) || isAmong(" ja zh ko vi th id ms yue "))
        return "other";
    const double units = std::fmod(n, 10);
    const double tens = std::fmod(n, 100);
    const bool isTeen = tens >= 11 && tens <= 19;
    const bool endsInOne = units == 1 && !isTeen;
    const bool endsInFew = units >= 2 && units <= 4 && !isTeen;
    if (isAmong(" ru uk be "))
        return endsInOne ? "one" : (endsInFew ? "few" : "many");
    if (isAmong(" hr sr bs "))
        return endsInOne ? "one" : (endsInFew ? "few" : "other");
    if (isAmong(" lt "))
        return endsInOne ? "one" : (units >= 2 && !isTeen ? "few" : "other");
    if (isAmong(" lv "))
        return endsInOne ? "one" : (units == 0 || isTeen ? "zero" : "other");
    if (isAmong(" is mk "))
        return endsInOne ? "one" : "other";
    if (isAmong(" sl "))
        return tens == 1 ? "one" : (tens == 2 ? "two" : (tens == 3 || tens == 4 ? "few" : "other"));
    if (n == 1 || (n == 0 && isAmong(" fr pt hi bn fa ") && languageTag != "pt-pt"))
        return "one";
    if (isAmong(" pl "))
        return endsInFew ? "few" : "many";
    if (isAmong(" cs sk "))
        return n >= 2 && n <= 4 ? "few" : "other";
    if (isAmong(" ro "))
        return n == 0 || (tens >= 1 && tens <= 19) ? "few" : "other";
    if (n == 2 && isAmong(" ar he "))
        return "two";
    if (isAmong(" ar "))
        return n == 0 ? "zero" : (tens >= 11 ? "many" : (tens >= 3 ? "few" : "other"));
    return "other";
}

} // namespace bw::content
