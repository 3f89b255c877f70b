#include "app/exchange/writeback/core/json_patch.h"

#include "app/exchange/writeback/core/pairing.h"
#include "engine/schema/json.h"

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

using Text = std::string_view;

constexpr Text jsonSpaces = " \t\r\n";

std::size_t pastSpaces(Text text, std::size_t at)
{
    return std::min(text.find_first_not_of(jsonSpaces, at), text.size());
}

std::size_t pastValue(Text text, std::size_t at)
{
    if (Text("\"[{").find(text[at]) == Text::npos)
        return std::min(text.find_first_of(",]} \t\r\n", at), text.size());
    int depth = 0;
    do {
        if (text[at] == '"') {
            for (++at; text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        }
        depth += text[at] == '[' || text[at] == '{' ? 1 : text[at] == ']' || text[at] == '}' ? -1 : 0;
        ++at;
    } while (depth > 0);
    return at;
}

// A list's item or an object's member, in the pieces that it is written in.
struct JsonPart {
    std::string lead; // From the previous value, or from the bracket: the comma and the spaces.
    std::string key; // With its quotes, its colon and the spaces.
    Text value;
};

struct JsonParts {
    std::vector<JsonPart> parts;
    std::string tail; // The spaces before the closing bracket.
};

JsonParts partsOf(Text container)
{
    JsonParts found;
    std::size_t done = 1;
    for (std::size_t at = pastSpaces(container, done); at + 1 < container.size(); at = pastSpaces(container, done)) {
        const std::size_t start = container[at] == ',' ? pastSpaces(container, at + 1) : at;
        const std::size_t value =
            container[0] == '{' ? pastSpaces(container, container.find(':', pastValue(container, start)) + 1) : start;
        const std::size_t end = pastValue(container, value);
        found.parts.push_back({std::string(container.substr(done, start - done)),
                               std::string(container.substr(start, value - start)),
                               container.substr(value, end - value)});
        done = end;
    }
    found.tail = container.substr(done, container.size() - 1 - done);
    return found;
}

std::string lineStartIn(const std::string& lead)
{
    const std::size_t at = lead.find_first_of("\r\n");
    return at == std::string::npos ? std::string() : lead.substr(at);
}

class JsonPatcher {
public:
    // RPG Maker starts each row on a line of its own and indents nothing. Any other tool indents all or nothing.
    explicit JsonPatcher(Text root)
    {
        const std::string start = lineStartIn(std::string(root.substr(1, pastSpaces(root, 1) - 1)));
        const std::size_t indent = std::min(start.find_first_of(" \t"), start.size());
        m_indent = start.substr(indent);
        m_newLine = m_indent.empty() ? "" : start.substr(0, indent);
    }

    std::string patched(Text text, const Value& before, const Value& after, int depth) const
    {
        if (before == after)
            return std::string(text);
        if (before.isObject() && after.isObject() && !before.object().empty() && !after.object().empty())
            return patchedObject(partsOf(text), before, after, depth);
        if (!before.list().empty() && !after.list().empty())
            return patchedList(partsOf(text), before.list(), after.list(), depth);
        return fresh(after, depth);
    }

private:
    std::string lineStart(int depth) const
    {
        std::string start = m_newLine;
        for (int level = 0; level < depth; ++level)
            start += m_indent;
        return start;
    }

    std::string freshKey(const std::string& key) const { return schema::toJson(key) + (m_indent.empty() ? ":" : ": "); }

    std::string fresh(const Value& value, int depth) const
    {
        std::string inside;
        for (const Value& item : value.list())
            inside += ',' + lineStart(depth + 1) + fresh(item, depth + 1);
        for (const auto& [key, held] : value.object())
            inside += ',' + lineStart(depth + 1) + freshKey(key) + fresh(held, depth + 1);
        if (inside.empty())
            return schema::toJson(value);
        return (value.isList() ? '[' : '{') + inside.substr(1) + lineStart(depth) + (value.isList() ? ']' : '}');
    }

    // What goes before the part at this position.
    static std::string leadAt(const JsonParts& old, std::size_t position)
    {
        if (position < old.parts.size())
            return old.parts[position].lead;
        return old.parts.size() > 1 ? old.parts.back().lead : ',' + old.parts.front().lead;
    }

    std::string patchedObject(const JsonParts& old, const Value& before, const Value& after, int depth) const
    {
        const auto holds = [](const Value& object, const std::string& key) {
            return std::any_of(object.object().begin(), object.object().end(),
                               [&key](const Value::Member& member) { return member.key == key; });
        };
        std::string text = "{";
        std::size_t count = 0;
        for (std::size_t index = 0; index < old.parts.size(); ++index) {
            const auto& [key, held] = before.object()[index];
            if (holds(after, key))
                text += leadAt(old, count++) + old.parts[index].key
                    + patched(old.parts[index].value, held, after[key], depth + 1);
        }
        for (const auto& [key, held] : after.object()) {
            if (!holds(before, key))
                text += leadAt(old, count++) + freshKey(key) + fresh(held, depth + 1);
        }
        return text + old.tail + '}';
    }

    std::string patchedList(const JsonParts& old, const List& before, const List& after, int depth) const
    {
        // A table's rows, and numbers, are known by their position.
        const bool keepsPositions = depth == 0 || !before.front().isObject();
        const std::vector<int> sources =
            keepsPositions ? std::vector<int>() : reversedPairs(pairUp(before, after), after.size());
        std::string text = "[";
        for (int index = 0; index < std::ssize(after); ++index) {
            const int source = !keepsPositions ? sources[index] : index < std::ssize(before) ? index : unpaired;
            text += leadAt(old, index);
            text += source == unpaired ? fresh(after[index], depth + 1)
                                       : patched(old.parts[source].value, before[source], after[index], depth + 1);
        }
        return text + old.tail + ']';
    }

    std::string m_indent;
    std::string m_newLine;
};

} // namespace

std::string patchedJson(std::string_view text, const Value& before, const Value& after)
{
    const std::size_t start = text.find_first_of("[{");
    const std::size_t end = pastValue(text, start);
    const Text root = text.substr(start, end - start);
    return std::string(text.substr(0, start)) + JsonPatcher(root).patched(root, before, after, 0)
        + std::string(text.substr(end));
}

} // namespace bw::exchange::writeback
