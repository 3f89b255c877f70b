#include "app/editor/find/finder.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/find/record_texts.h"
#include "app/editor/find/search_query.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/references.h"
#include "engine/schema/walk.h"

#include <algorithm>

namespace bw::editor {
namespace {

// Breaks ties: of two equally good matches, the one whose category is listed first wins.
enum class MatchCategory { Record, Kind, Command, OwnField, NamedField, OtherField, Text };

struct SearchMatch {
    int distance = 0;
    MatchCategory sort = MatchCategory::Record;
    schema::Path path;
    QVariant command;
    std::string text; // What is written at the path, if that is what matched.
};

// A field of a kind, or one entry of a map there.
struct FindableField {
    schema::Path path;
    std::string label;
    SearchQuery::Words words = 0;
};

// Keeps the best few, in order.
class BestMatches {
public:
    bool admits(int distance, MatchCategory sort) const
    {
        return m_found.size() < most || rank(distance, sort) < rank(m_found.back().distance, m_found.back().sort);
    }

    void add(SearchMatch found)
    {
        const auto same = [&found](const SearchMatch& other) {
            return !found.path.empty() && other.path == found.path;
        };
        if (!admits(found.distance, found.sort) || std::any_of(m_found.begin(), m_found.end(), same))
            return;
        const auto worse = std::find_if(m_found.begin(), m_found.end(), [&found](const SearchMatch& other) {
            return rank(found.distance, found.sort) < rank(other.distance, other.sort);
        });
        m_found.insert(worse, std::move(found));
        m_found.resize(std::min(m_found.size(), most));
    }

    const std::vector<SearchMatch>& found() const { return m_found; }
    std::size_t room() const { return most - m_found.size(); }

private:
    static constexpr std::size_t most = 40;
    static int rank(int distance, MatchCategory sort) { return distance * 8 + static_cast<int>(sort); }

    std::vector<SearchMatch> m_found;
};

// The fields that match any word of the query.
std::vector<FindableField> findableFields(const content::Content& content, const content::KindInfo& kind,
                                          const SearchQuery& query)
{
    std::vector<FindableField> fields;
    // `part` is blank for the field itself.
    const auto offer = [&](std::string_view field, std::string_view part, std::string_view label) {
        const SearchQuery::Words words = query.wordsIn(label) | query.wordsIn(part.empty() ? field : part);
        if (words == 0)
            return;
        const schema::Path path{std::string(field)};
        fields.push_back({part.empty() ? path : path / part, std::string(label), words});
    };
    for (const schema::Field& field : kind.type().fields) {
        if (field.hidden)
            continue;
        offer(field.key, {}, field.label);
        if (field.type().shape == schema::Shape::Map) {
            for (const content::RecordPtr& entry : content.records(content::kindOfKey(field.type().linkKind).value()))
                offer(field.key, entry->key, entry->title());
        } else if (field.type().shape == schema::Shape::Struct && !content::isSelector(field.type())
                   && !content::isCondition(field.type())) {
            for (const schema::Field& inner : field.type().fields)
                offer(field.key, inner.key, inner.label);
        }
    }
    return fields;
}

void findInKind(const content::Content& content, const content::KindInfo& kind, const std::string& usualKey,
                const SearchQuery& query, BestMatches& best)
{
    const SearchQuery::Words ofKind =
        query.wordsIn(translatedLabel(kind.singular) + u' ' + translatedLabel(kind.plural));
    if (ofKind == query.all())
        best.add({query.distance(translatedLabel(kind.plural), ofKind), MatchCategory::Kind, {std::string(kind.key)}});

    const std::vector<FindableField> fields = findableFields(content, kind, query);
    SearchQuery::Words ofFields = 0;
    for (const FindableField& field : fields)
        ofFields |= field.words;
    for (const content::RecordPtr& record : content.records(kind.kind)) {
        const SearchQuery::Words own = query.wordsIn(content, kind.kind, *record);
        const bool isWhole = (own | ofKind) == query.all();
        if (own == 0 || (!isWhole && (own | ofKind | ofFields) != query.all()))
            continue;
        const auto path = [&] { return content::RecordId{kind.kind, record->key}.path(); };
        const int distance = query.distance(record->title(), own);
        if (isWhole) {
            if (best.admits(distance, MatchCategory::Record))
                best.add({distance, MatchCategory::Record, path()});
            continue;
        }
        // Matches a record and one of its fields together, as in "wolf money".
        for (const FindableField& field : fields) {
            if ((own | ofKind | field.words) != query.all() || !best.admits(distance + 1, MatchCategory::NamedField))
                continue;
            const int both = distance + 1 + query.distance(field.label, field.words & ~own);
            if (best.admits(both, MatchCategory::NamedField))
                best.add({both, MatchCategory::NamedField, schema::joined(path(), field.path)});
        }
    }
    for (const FindableField& field : fields) {
        if ((field.words | ofKind) == query.all() && !usualKey.empty())
            best.add({query.distance(field.label, field.words) + 1, MatchCategory::OtherField,
                      schema::joined(content::RecordId{kind.kind, usualKey}.path(), field.path)});
    }
}

// The selected record is searched at every depth, by its fields' values as well as their labels.
void findInShownRecord(const content::Content& content, const content::RecordId& id, const SearchQuery& query,
                       BestMatches& best)
{
    const content::RecordPtr record = content::resolved(content, id);
    if (!record)
        return;
    const content::KindInfo& kind = content::info(id.kind);
    schema::walk(kind.type(), kind.encode(*record), [&](const schema::Path& path, const schema::ValueLocation& site) {
        if (!site.applies || !site.field || site.field->hidden)
            return;
        const QString label = translatedLabel(site.field->label);
        const bool isWritten = site.type->shape >= schema::Shape::Text && site.type->shape <= schema::Shape::Template
            && path != schema::Path{"name"};
        const schema::Path place = schema::joined(id.path(), path);
        if (path.back() == site.field->key && query.wordsIn(label) == query.all())
            best.add({query.distance(label, query.all()) + (path.size() > 1 ? 2 : 0), MatchCategory::OwnField, place});
        else if (isWritten && query.wordsIn(toQt(site.value->text())) == query.all())
            best.add({4, MatchCategory::OwnField, place, {}, site.value->text()});
    });
}

QVariantMap placeOption(const content::Content& content, const schema::Path& path)
{
    const content::KindInfo& kind = content::info(content::kindOfKey(path.front()).value());
    QVariantMap option{
        {"key", toQt(kind.key)}, {"label", translatedLabel(kind.plural)}, {"detail", translatedLabel(kind.help)}};
    if (path.size() > 1) {
        const content::RecordId id{kind.kind, path[1]};
        const QString detail = path.size() == 2 ? recordDetail(content, id) : QString();
        option = recordOption(content, id);
        option["label"] = translatedBreadcrumb(content, path);
        option["detail"] = translatedLabel(kind.singular) + (detail.isEmpty() ? QString() : " · " + detail);
    }
    if (path.size() > 2) {
        const auto site = schema::locate(kind.type(), kind.type().defaults(), std::span(path).subspan(2, 1));
        option["detail"] =
            QObject::tr("Field") + (site && path.size() == 3 ? " · " + translatedLabel(site->field->help) : "");
    }
    option["path"] = toQt(schema::dotted(path));
    return option;
}

// A place, with the part of its text that matched.
QVariantMap textOption(const content::Content& content, const SearchMatch& match, const QString& typed)
{
    const QString text = toQt(match.text).simplified();
    qsizetype at = text.indexOf(typed.simplified(), 0, Qt::CaseInsensitive);
    if (at < 0)
        at = std::max<qsizetype>(0, text.indexOf(typed.simplified().section(u' ', 0, 0), 0, Qt::CaseInsensitive));
    QVariantMap option = placeOption(content, match.path);
    option["detail"] = QObject::tr("%1 · “%2”")
                           .arg(translatedLabel(content::info(content::recordOf(match.path).value().kind).singular),
                                textBefore(text, at, 24) + text.mid(at, 200));
    return option;
}

} // namespace

Finder::Finder(Project& project, Selection& selection, const NavigationHistory& history)
    : m_project(project)
    , m_selection(selection)
    , m_history(history)
{
    connect(&project, &Project::opened, this, [this] {
        m_reading.cancel();
        m_texts = {};
        m_hasReadAhead = false;
    });
}

// The first reading of a large project is slow, so it starts while the designer is yet to type.
void Finder::readTextsAhead()
{
    if (std::exchange(m_hasReadAhead, true))
        return;
    m_reading.start([this, content = m_project.content()](parallel::Progress&, const BackgroundJob::Report& report) {
        const auto texts = std::make_shared<TextIndex>();
        texts->update(content);
        report([this, texts] { m_texts = std::move(*texts); });
    });
}

QVariantList Finder::search(const QString& typed, const QVariantList& commands)
{
    const content::Content& content = m_project.content();
    const SearchQuery query(typed);
    QVariantList options;
    if (query.isEmpty()) {
        readTextsAhead();
        constexpr int maxRecent = 6;
        for (const content::RecordId& id : m_history.recent()) {
            if (options.size() < maxRecent)
                options << placeOption(content, id.path());
        }
        return options + commands;
    }

    BestMatches best;
    for (const QVariant& command : commands) {
        const QString label = command.toMap()["label"].toString();
        if (query.wordsIn(label + u' ' + command.toMap()["detail"].toString()) == query.all())
            best.add({query.distance(label, query.all()), MatchCategory::Command, {}, command});
    }
    findInShownRecord(content, m_selection.record(), query, best);
    for (const content::KindInfo& kind : content::kinds()) {
        if (m_project.isOpen())
            findInKind(content, kind, m_selection.lastOf(kind.kind).key, query, best);
    }
    // Text comes after everything else, so it is read only if there is room for it.
    if (best.room() > 0) {
        constexpr int furthest = 100;
        for (TextIndex::Match& match : m_texts.find(content, query, best.room()))
            best.add({furthest, MatchCategory::Text, std::move(match.path), {}, std::move(match.text)});
    }
    for (const SearchMatch& found : best.found()) {
        if (found.path.empty())
            options << found.command;
        else
            options << (found.text.empty() ? placeOption(content, found.path) : textOption(content, found, typed));
    }
    return options;
}

void Finder::go(const QString& path)
{
    m_selection.reveal(schema::parsePath(path.toStdString()));
}

} // namespace bw::editor
