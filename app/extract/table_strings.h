#pragma once

#include <QString>

#include <vector>

namespace bw::extract {

struct TableString {
    QString text;
    QString use; // For the translator: "Enemy › Money: unit".
};

// Every label, help text, group, unit, choice and sentence of the kinds' field tables, once each.
std::vector<TableString> tableStrings();

} // namespace bw::extract
