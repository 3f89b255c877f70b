#include "app/exchange/writeback/core/key_book.h"

#include "engine/content/formulas.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

using schema::Shape;

std::string withMentionsRekeyed(const Rekeying& rekeying, std::string text, std::vector<content::Mention> mentions)
{
    // From the end, so that the earlier offsets stay valid.
    std::stable_sort(mentions.begin(), mentions.end(),
                     [](const auto& one, const auto& other) { return one.offset > other.offset; });
    std::size_t done = std::string::npos;
    for (const content::Mention& mention : mentions) {
        if (mention.length == 0 || mention.offset == done)
            continue;
        // An unknown word after a point is mentioned as each thing that it might be.
        if (content::keyIsFormulaName(mention.record.kind)
            && !rekeying.names.find(mention.record.kind, mention.record.key))
            continue;
        text.replace(mention.offset, mention.length, rekeying.key(mention.record));
        done = mention.offset;
    }
    return text;
}

void rekey(const Rekeying& rekeying, const schema::Type& type, Value& value, unsigned scope)
{
    const auto linked = [&](const std::string& key) {
        return key.empty() ? key : rekeying.key({content::kindOfKey(type.linkKind).value(), key});
    };
    const std::string& text = value.text();
    if (type.shape == Shape::Link) {
        value = linked(text);
    } else if (type.shape == Shape::Formula && text.find_first_not_of("0123456789.-") != std::string::npos) {
        value = withMentionsRekeyed(rekeying, text, content::readFormula(rekeying.names, text, scope).mentions);
    } else if (type.shape == Shape::Template && text.find('{') != std::string::npos) {
        value = withMentionsRekeyed(rekeying, text, content::readTemplate(rekeying.names, text, scope).mentions);
    } else if (type.shape == Shape::List) {
        for (Value& item : value.editList())
            rekey(rekeying, type.element(), item, scope);
    } else if (type.shape == Shape::Map) {
        Object& entries = value.editObject();
        for (Value::Member& entry : entries) {
            entry.key = linked(entry.key);
            rekey(rekeying, type.element(), entry.value, scope);
        }
        std::stable_sort(entries.begin(), entries.end(),
                         [](const auto& one, const auto& other) { return one.key < other.key; });
    } else if (!type.isScalar()) {
        for (const schema::Field& field : type.heldBy(value).fields) {
            if (Value* held = value.find(field.key); held && !field.isPlainIn(value))
                rekey(rekeying, field.type(), *held, field.scope != 0 ? field.scope : scope);
        }
    }
}

} // namespace

KeyBook::KeyBook(const content::Content& marked)
{
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : marked.records(kind.kind))
            add({kind.kind, record->key}, record->origin);
    }
}

void KeyBook::add(const RecordId& record, const std::string& origin)
{
    m_origins[record] = origin;
    m_keys[{record.kind, origin}] = record.key;
}

std::string KeyBook::originOf(const RecordId& record)
{
    if (!m_origins.contains(record))
        add(record, '+' + record.key);
    return m_origins.at(record);
}

std::string KeyBook::keyFor(Kind kind, const std::string& origin, const std::string& wish)
{
    if (const auto found = m_keys.find({kind, origin}); found != m_keys.end())
        return found->second;
    std::string key = wish;
    for (int suffix = 2; m_origins.contains({kind, key}); ++suffix)
        key = fmt::format("{}{}{}", wish, content::keyIsFormulaName(kind) ? '_' : '-', suffix);
    add({kind, key}, origin);
    return key;
}

std::string Rekeying::key(const RecordId& record) const
{
    return to.keyFor(record.kind, from.originOf(record), record.key);
}

Value Rekeying::fields(Kind kind, Value value) const
{
    rekey(*this, content::info(kind).type(), value, 0);
    return value;
}

Value comparableFields(Kind kind, const content::Record& record)
{
    Value fields = content::info(kind).encode(record);
    for (const std::string_view key : {"key", "base", "overrides", "number"})
        fields.erase(key);
    fields.erase(content::originKey);
    fields.erase(content::translationsKey);
    return fields;
}

} // namespace bw::exchange::writeback
