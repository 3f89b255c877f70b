#include "app/editor/languages/language_texts.h"

#include "app/editor/translation/translated_summary.h"

namespace bw::editor {

using content::TranslationStatus;

LanguageTexts::LanguageTexts(QObject* parent)
    : QAbstractListModel(parent)
{
    // A moment after an edit, so that editing never waits for a large project's list.
    m_wait.setSingleShot(true);
    m_wait.setInterval(30);
    connect(&m_wait, &QTimer::timeout, this, [this] { refresh(true); });
    connect(this, &LanguageTexts::filterChanged, this, [this] { refresh(false); });
}

void LanguageTexts::setForm(Form* form)
{
    m_form = form;
    m_root = form->root();
    connect(&form->project(), &Project::changed, &m_wait, qOverload<>(&QTimer::start));
    refresh(false);
}

bool LanguageTexts::isListed(const content::PlayerText& text) const
{
    const content::PlayerText::Translated translated = text.in(m_language);
    if ((m_filter == u"missing" && translated.status != TranslationStatus::Missing
         && translated.status != TranslationStatus::Faulty)
        || (m_filter == u"outdated" && translated.status != TranslationStatus::Outdated))
        return false;
    const auto holdsQuery = [this](const std::string& words) {
        return toQt(words).contains(m_query, Qt::CaseInsensitive);
    };
    return m_query.isEmpty() || holdsQuery(text.source) || holdsQuery(translated.text) || holdsQuery(text.path[1]);
}

void LanguageTexts::refresh(bool keepsRows)
{
    if (!isCurrent())
        return;
    const std::size_t countBefore = m_all.size();
    // A new key does not change which texts are listed under "all", and a reset would take the focus from a row.
    const bool hasSameKey = std::exchange(m_language, m_form->record().key) == m_form->record().key;
    keepsRows = keepsRows && (hasSameKey || (m_filter == u"all" && m_query.isEmpty()));
    m_all = m_catalogue.of(m_form->content());
    keepsRows = keepsRows && m_all.size() == countBefore;
    if (keepsRows) {
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            m_rows[row] = m_all[m_rowPlaces[row]];
        if (!m_rows.empty())
            emit dataChanged(index(0), index(static_cast<int>(m_rows.size()) - 1));
    } else {
        m_rows.clear();
        m_rowPlaces.clear();
        beginResetModel();
        for (std::size_t place = 0; place < m_all.size(); ++place) {
            if (isListed(*m_all[place])) {
                m_rows.push_back(m_all[place]);
                m_rowPlaces.push_back(place);
            }
        }
        endResetModel();
    }
    std::map<TranslationStatus, int> counts;
    for (const content::PlayerText* text : m_all)
        ++counts[text->in(m_language).status];
    m_counts = {{"all", static_cast<int>(m_all.size())},
                {"missing", counts[TranslationStatus::Missing] + counts[TranslationStatus::Faulty]},
                {"outdated", counts[TranslationStatus::Outdated]}};
    m_hasIncludedWords = counts[TranslationStatus::Included] > 0 && !m_language.starts_with("en");
    emit counted();
}

QVariant LanguageTexts::data(const QModelIndex& index, int role) const
{
    if (index.row() < 0 || index.row() >= std::ssize(m_rows))
        return {};
    const content::PlayerText& text = *m_rows[index.row()];
    const content::PlayerText::Translated translated = text.in(m_language);
    switch (role) {
    case Path:
        return toQt(schema::dotted(text.path));
    case Source:
        return toQt(text.source);
    case Translation:
        return toQt(translated.text);
    case Place:
        // The list follows an edit a moment later, so the text may be gone.
        return isCurrent() && content::locate(m_form->content(), text.path) ? translatedContext(m_form->content(), text)
                                                                            : QString();
    case Status:
        return std::array{"missing", "outdated", "faulty", "included", "done"}.at(
            static_cast<std::size_t>(translated.status));
    default:
        if (translated.status == TranslationStatus::Outdated)
            return tr("Outdated. It translates “%1”.").arg(toQt(translated.outdatedSource));
        if (translated.status == TranslationStatus::Faulty)
            return translatedMessage(content::placeholderFault(text.source, translated.text));
        return QString();
    }
}

QHash<int, QByteArray> LanguageTexts::roleNames() const
{
    return {{Path, "path"},   {Source, "source"}, {Translation, "translation"},
            {Place, "place"}, {Status, "status"}, {Remark, "remark"}};
}

void LanguageTexts::translate(const QString& path, const QString& text)
{
    const schema::Path field = schema::parsePath(path.toStdString());
    const auto source = m_form ? content::locate(m_form->content(), field) : schema::failure({});
    if (!source || !m_form->content().find(content::Kind::Language, m_language))
        return;
    const std::string translation = text.trimmed().isEmpty() ? "" : text.toStdString();
    m_form->project().apply(
        tr("Translate"),
        content::translationEdits(m_form->content(), m_language, {{field, translation, source->value.text()}}));
}

void LanguageTexts::goTo(const QString& path)
{
    m_form->project().commitTyping();
    m_form->selection().reveal(schema::parsePath(path.toStdString()));
}

} // namespace bw::editor
