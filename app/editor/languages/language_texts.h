#pragma once

#include "app/editor/form/form.h"
#include "engine/content/languages/texts.h"

#include <QAbstractListModel>
#include <QPointer>
#include <QTimer>

namespace bw::editor {

// Describes the base class to qmllint, which otherwise cannot check a model that QML creates.
struct ItemModelBase {
    Q_GADGET
    QML_FOREIGN(QAbstractItemModel)
    QML_ANONYMOUS
};

// The selected language's page: each text that players see, beside its translation.
class LanguageTexts : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Form* form MEMBER m_form WRITE setForm REQUIRED)
    // "all", "missing" or "outdated". Rows stay listed as they are translated, until this or the query changes.
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY filterChanged)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY filterChanged)
    // For each filter.
    Q_PROPERTY(QVariantMap counts MEMBER m_counts NOTIFY counted)
    Q_PROPERTY(bool hasIncludedWords MEMBER m_hasIncludedWords NOTIFY counted)

public:
    enum Role { Path = Qt::UserRole, Source, Translation, Place, Status, Remark };

    explicit LanguageTexts(QObject* parent = nullptr);

    void setForm(Form* form);
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    // Blank text removes the translation. The same text again marks an outdated one as up to date.
    Q_INVOKABLE void translate(const QString& path, const QString& text);
    Q_INVOKABLE void goTo(const QString& path);

signals:
    void filterChanged();
    void counted();

private:
    bool isCurrent() const { return m_form && m_root && m_form->root() == m_root; }
    bool isListed(const content::PlayerText& text) const;
    void refresh(bool keepsRows);

    Form* m_form = nullptr;
    QPointer<StructNode> m_root;
    std::string m_language;
    content::TextCatalogue m_catalogue;
    std::vector<const content::PlayerText*> m_all;
    std::vector<const content::PlayerText*> m_rows;
    std::vector<std::size_t> m_rowPlaces; // Each row's position in `m_all`.
    QString m_filter = "all";
    QString m_query;
    QVariantMap m_counts;
    bool m_hasIncludedWords = false;
    QTimer m_wait;
};

} // namespace bw::editor
