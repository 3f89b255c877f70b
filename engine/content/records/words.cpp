#include "engine/content/records/words.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

schema::Type describe(const Words*)
{
    schema::Table<Words> table("Words");
    const auto word = [&table](std::string_view key, std::string Words::*member, std::string_view label,
                               std::string_view help) { table.field(key, member, label, help).translated().look(); };
    const auto rare = [&](std::string_view key, std::string Words::*member, std::string_view label,
                          std::string_view help) { table.field(key, member, label, help).translated().look().rare(); };

    listWords([&table](std::string_view title) { table.group(title); }, word, rare);
    return withTranslations(table, &Words::translations);
}

} // namespace bw::content
