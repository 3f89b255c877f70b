#include "app/editor/form/scalar_node.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/picker_option.h"
#include "app/editor/core/text.h"
#include "app/editor/form/completion.h"
#include "app/editor/form/form.h"
#include "app/editor/form/map_node.h"
#include "engine/content/keys.h"
#include "engine/content/records/state.h"
#include "engine/content/variants.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace bw::editor {

QString ScalarNode::control() const
{
    switch (type().shape) {
    case schema::Shape::Flag:
        return "Flag";
    case schema::Shape::Whole:
    case schema::Shape::Number:
        return "Number";
    case schema::Shape::Formula:
        return "Formula";
    case schema::Shape::Color:
        return "Color";
    case schema::Shape::Choice:
        return "Choice";
    default:
        return multiline() ? "Paragraph" : "Line";
    }
}

bool ScalarNode::commitsWhileTyping() const
{
    return !isNumber() && type().shape != schema::Shape::Color && !isRecordField("key");
}

QString ScalarNode::text() const
{
    if (isNamedZero())
        return {};
    return toQt(value().isNumber() ? schema::numberText(value().number()) : value().text());
}

QString ScalarNode::placeholder() const
{
    if (!isNumber() || isNamedZero())
        return translatedLabel(field()->blank);
    const std::optional<double> standing = number();
    return standing ? toQt(schema::numberText(*standing)) : tr("by class");
}

int ScalarNode::errorColumn() const
{
    for (const schema::Problem& problem : form().problems()) {
        if (problem.column > 0 && problem.path == pathInRecord())
            return problem.column;
    }
    return 0;
}

QVariantList ScalarNode::options() const
{
    QVariantList all;
    for (const schema::Choice& choice : type().choices)
        all << choiceOption(choice);
    // A slot is free text, so a typo would silently create a new slot.
    if (isRecordField("slot")) {
        std::set<std::string_view> known;
        for (const content::RecordPtr& record : form().content().records(content::Kind::Equipment)) {
            const auto& piece = static_cast<const content::Equipment&>(*record);
            if (!piece.slot.empty() && known.insert(piece.slot).second)
                all << pickerOption(piece.slot, piece.slot);
        }
    }
    return all;
}

void ScalarNode::choose(const QString& key)
{
    write(key.toStdString());
}

void ScalarNode::toggle()
{
    write(!flag());
}

QVariantList ScalarNode::completions(const QString& typed) const
{
    const auto place = content::locateInherited(form().content(), path());
    QVariantList all;
    for (const Completion& each : completionsOf(form().content(), typed, place ? place->scope : 0))
        all << QVariantMap{
            {"label", each.label}, {"detail", each.detail}, {"replaces", each.replaces}, {"text", each.text}};
    return all;
}

void ScalarNode::beginGesture()
{
    m_mergeId = form().project().newMergeId();
    m_gestureStart = number().value_or(0);
}

void ScalarNode::endGesture()
{
    m_mergeId = 0;
}

void ScalarNode::enter(const QString& typed)
{
    if (isRetired())
        return;
    form().setTypingFault({});
    if (isRecordField("key")) {
        enterKey(typed.trimmed().toStdString());
    } else if (isRecordField("name")) {
        if (const std::string name = typed.trimmed().toStdString(); name != value().text()) {
            form().project().apply(
                tr("Rename %1").arg(nounFor(form().record().kind)),
                namingEdits(form().content(), form().record(), name, form().project().otherUsersOf(form().record())),
                m_mergeId);
        }
    } else if (commitsWhileTyping()) {
        write(typed.toStdString(), m_mergeId);
    } else if (typed.trimmed().isEmpty() && parentNode()->type().shape == schema::Shape::Map) {
        write({}, m_mergeId);
    } else if (typed.trimmed().isEmpty() && isNumber() && !field()->blank.empty()) {
        write(0.0, m_mergeId);
    } else if (const auto parsed = schema::parseTyped(type(), field(), typed.toStdString())) {
        write(*parsed, m_mergeId);
    } else {
        form().setTypingFault(schema::Problem{pathInRecord(), parsed.error().message});
    }
}

void ScalarNode::nudge(int steps)
{
    // Rates and other small fractions move in hundredths.
    const bool isFine = type().shape == schema::Shape::Number
        && (field()->max - field()->min <= 10 || (std::abs(m_gestureStart) < 2 && std::fmod(m_gestureStart, 1) != 0));
    const double moved = std::round((m_gestureStart + steps * (isFine ? 0.01 : 1)) * 1e6) / 1e6;
    form().setTypingFault({});
    write(std::clamp(moved, field()->min, field()->max), m_mergeId);
}

// For a number field, `blank` is the word shown in place of 0.
bool ScalarNode::isNamedZero() const
{
    return value().isNumber() && value().number() == 0 && !field()->blank.empty();
}

bool ScalarNode::isNumber() const
{
    return type().shape == schema::Shape::Whole || type().shape == schema::Shape::Number;
}

std::optional<double> ScalarNode::number() const
{
    const auto* map = qobject_cast<const MapNode*>(parentNode());
    return map && !isSet() ? map->numberWithout(key()) : value().number();
}

void ScalarNode::enterKey(const std::string& newKey)
{
    const content::RecordId record = form().record();
    if (newKey == record.key)
        return;
    std::string fault = content::keyFault(record.kind, newKey);
    if (fault.empty())
        fault = content::formulaNameClash(form().content(), {record.kind, newKey});
    if (const content::RecordPtr other = form().content().find(record.kind, newKey))
        fault = tr("%1 already goes by “%2”.").arg(toQt(other->title()), toQt(newKey)).toStdString();
    if (fault.empty())
        form().project().apply(
            changeLabel(),
            content::renameEdits(form().content(), record, newKey, form().project().otherUsersOf(record)));
    else
        form().setTypingFault(schema::Problem{pathInRecord(), fault});
}

} // namespace bw::editor
