#include "app/editor/find/text_changes.h"

#include "app/editor/core/text.h"
#include "app/editor/find/record_texts.h"
#include "engine/content/formulas.h"

#include <algorithm>

namespace bw::editor {
namespace {

bool isPartOfAWord(const QString& text, qsizetype at)
{
    return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at].isMark() || text[at] == u'_');
}

// Other plain text is matched against something else, as a tag, a slot, a pose or a signal is.
bool isOnlyForReading(const schema::Path& path)
{
    const std::string& key = path.back();
    if (key == "name" && path.size() > 1)
        return path.size() == 3 && (path[0] == "phases" || path[0] == "events" || path[0] == "stages");
    return key == "name" || key == "note" || key == "label" || key == "unusable_reason" || path[0] == "words";
}

// Whether the gap before this character is between a pair of braces.
bool isInBraces(const QString& text, qsizetype gap)
{
    bool isOpen = false;
    for (qsizetype at = 0; at < gap; ++at) {
        if (!isOpen && QStringView(text).mid(at).startsWith(u"{{"))
            ++at;
        else if (text[at] == u'{' || text[at] == u'}')
            isOpen = text[at] == u'{';
    }
    return isOpen;
}

// Replacing "fire" with "flame" turns "Fire" into "Flame", and "FIRE" into "FLAME".
QString inTheCaseOf(const QString& found, const TextReplacement& wanted)
{
    const QString& typed = wanted.replacement;
    if (found == wanted.find)
        return typed;
    if (found.size() > 1 && found.isUpper())
        return typed.toUpper();
    return found[0].isUpper() && wanted.find[0].isLower() ? typed.left(1).toUpper() + typed.mid(1) : typed;
}

struct FormulaReading {
    std::vector<content::RecordId> named;
    bool isFaulty = false;
};

FormulaReading readingOf(const content::Content& content, const schema::ValueLocation& site, const std::string& text)
{
    const auto reduce = [](const auto& read) {
        FormulaReading reading{.isFaulty = read.problem.has_value()};
        for (const content::Mention& mention : read.mentions)
            reading.named.push_back(mention.record);
        return reading;
    };
    return site.type->shape == schema::Shape::Formula ? reduce(content::readFormula(content, text, site.scope))
                                                      : reduce(content::readTemplate(content, text, site.scope));
}

TextChange::Refusal refusalOf(const content::Content& content, const schema::Path& path,
                              const schema::ValueLocation& site, const TextChange& change,
                              const TextReplacement& wanted)
{
    using Refusal = TextChange::Refusal;
    const QString& text = change.field->text;
    const schema::Shape shape = site.type->shape;
    const bool hasCodes = shape == schema::Shape::Template ? site.scope != schema::plainTextScope : path[0] == "words";
    if (hasCodes && (isInBraces(text, change.offset) || isInBraces(text, change.offset + wanted.find.size())))
        return Refusal::InBraces;
    if (shape == schema::Shape::Text)
        return isOnlyForReading(path) ? Refusal::None : Refusal::NamesSomething;

    const FormulaReading before = readingOf(content, site, site.value->text());
    const FormulaReading after = readingOf(
        content, site, QString(text).replace(change.offset, wanted.find.size(), change.replacement).toStdString());
    if (after.isFaulty && !before.isFaulty)
        return Refusal::BreaksFormula;
    return after.named == before.named ? Refusal::None : Refusal::NamesSomething;
}

void addTextChanges(const content::Content& content, const content::RecordId& id, const TextReplacement& wanted,
                    std::vector<TextChange>& changes)
{
    const Qt::CaseSensitivity sensitivity = wanted.matchesCase ? Qt::CaseSensitive : Qt::CaseInsensitive;
    const qsizetype length = wanted.find.size();
    forEachText(content, id, [&](const schema::Path& path, const schema::ValueLocation& site) {
        const QString text = toQt(site.value->text());
        std::shared_ptr<const TextChange::Field> field;
        for (qsizetype at = 0; (at = text.indexOf(wanted.find, at, sensitivity)) >= 0;) {
            const auto splitsAWord = [&text](qsizetype gap) {
                return isPartOfAWord(text, gap - 1) && isPartOfAWord(text, gap);
            };
            if (wanted.wholeWords && (splitsAWord(at) || splitsAWord(at + length))) {
                ++at;
                continue;
            }
            const QString found = text.mid(at, length);
            const QString replacement =
                site.type->shape == schema::Shape::Formula ? wanted.replacement : inTheCaseOf(found, wanted);
            if (found != replacement) {
                if (!field)
                    field =
                        std::make_shared<TextChange::Field>(TextChange::Field{schema::joined(id.path(), path), text});
                TextChange& change = changes.emplace_back(TextChange{field, at, replacement});
                change.refusal = refusalOf(content, path, site, change, wanted);
                change.isTicked = change.refusal == TextChange::Refusal::None;
            }
            at += length;
        }
    });
}

} // namespace

std::vector<TextChange> findTextChanges(const content::Content& content, const TextReplacement& wanted,
                                        const std::atomic<bool>& cancelled)
{
    std::vector<TextChange> changes;
    for (const content::KindInfo& kind : content::kinds()) {
        for (const content::RecordPtr& record : content.records(kind.kind)) {
            if (cancelled || wanted.find.isEmpty())
                return changes;
            addTextChanges(content, {kind.kind, record->key}, wanted, changes);
        }
    }
    return changes;
}

std::vector<content::Edit> replacingEdits(const std::vector<TextChange>& changes, const TextReplacement& wanted)
{
    std::vector<content::Edit> edits;
    for (auto first = changes.begin(); first != changes.end();) {
        const TextChange::Field& field = *first->field;
        QString text;
        qsizetype copied = 0;
        for (; first != changes.end() && first->field.get() == &field; ++first) {
            if (!first->isTicked)
                continue;
            text += field.text.mid(copied, first->offset - copied) + first->replacement;
            copied = first->offset + wanted.find.size();
        }
        if (copied > 0)
            edits.push_back(content::Edit::set(field.path, (text + field.text.mid(copied)).toStdString()));
    }
    return edits;
}

} // namespace bw::editor
