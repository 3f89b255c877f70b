#include "app/extract/table_strings.h"

#include "engine/content/fields/kind.h"

#include <set>

namespace bw::extract {
namespace {

class TableWalk {
public:
    void add(std::string_view text, const std::string& place, std::string_view role)
    {
        if (!text.empty() && m_texts.insert(text).second)
            found.push_back(
                {QString::fromStdString(std::string(text)), QString::fromStdString(place + ": " + std::string(role))});
    }

    void visit(const schema::Type& type, const std::string& holder)
    {
        if (!m_types.insert(&type).second)
            return;
        const std::string name = type.label.empty() ? holder : std::string(type.label);
        add(type.label, name, "label");
        add(type.help, name, "help");
        add(type.group, name, "group");
        add(type.sentence, name, "sentence");
        for (const schema::Choice& choice : type.choices)
            add(choice.label, name, "choice");
        for (const schema::Field& field : type.fields) {
            const std::string place = name + " › " + std::string(field.label);
            add(field.group, name, "group");
            add(field.label, name, "field");
            add(field.help, place, "help");
            add(field.unit, place, "unit");
            add(field.blank, place, "when blank");
            add(field.itemLabel, place, "one entry");
            visit(field.type(), place);
        }
        if (type.element)
            visit(type.element(), name);
        for (const schema::TypeRef alternative : type.alternatives)
            visit(alternative(), name);
    }

    std::vector<TableString> found;

private:
    std::set<std::string_view> m_texts;
    std::set<const schema::Type*> m_types;
};

} // namespace

std::vector<TableString> tableStrings()
{
    TableWalk walk;
    for (const content::KindInfo& kind : content::kinds()) {
        const std::string name(kind.singular);
        walk.add(kind.singular, name, "kind of record");
        walk.add(kind.plural, name, "kind of record");
        walk.add(kind.section, name, "side bar heading");
        walk.add(kind.help, name, "help");
    }
    for (const content::KindInfo& kind : content::kinds())
        walk.visit(kind.type(), std::string(kind.singular));
    return std::move(walk.found);
}

} // namespace bw::extract
