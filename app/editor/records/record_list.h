#pragma once

#include "app/editor/core/selection.h"
#include "app/editor/find/record_filter.h"

#include <QAbstractListModel>

namespace bw::editor {

// The records of the selected kind that pass the filter.
class RecordList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY rowsChanged)
    Q_PROPERTY(QString facet READ facet WRITE setFacet NOTIFY rowsChanged)
    Q_PROPERTY(QString facetLabel READ facetLabel NOTIFY rowsChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY rowsChanged)
    Q_PROPERTY(int count READ rowCount NOTIFY rowsChanged)

public:
    RecordList(Project& project, Selection& selection);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QString filter() const { return m_filter.text; }
    void setFilter(const QString& filter);
    QString facet() const { return m_filter.facet; }
    void setFacet(const QString& facet);
    QString facetLabel() const { return m_filter.facetLabel(); }
    Q_INVOKABLE QVariantList facets() const { return RecordFilter::facets(m_project, m_kind); }
    // -1 if the filter hides the selected record.
    int currentRow() const;
    Q_INVOKABLE void selectRow(int row);
    // Adds the row to those that are selected, or takes it out.
    Q_INVOKABLE void toggleRow(int row);
    // Selects every row from the one that was last chosen alone to this one.
    Q_INVOKABLE void extendTo(int row);
    Q_INVOKABLE void selectAll();

signals:
    void rowsChanged();

private:
    enum Role { Title = Qt::UserRole, Detail, Picture, Errors, Key, Selected };

    const content::Record& recordAt(int row) const;
    int rowOf(const std::string& key) const;
    void follow(const document::Change& change);
    void showSelected();
    void refill();
    void repaint();
    void markSelected();
    void selectRows(int first, int last, int shown);

    Project& m_project;
    Selection& m_selection;
    content::Kind m_kind = content::Kind::Troop;
    content::Content m_shown; // The content that the rows were counted from.
    // The positions of the records that pass the filter. Empty if all of them pass.
    std::optional<std::vector<int>> m_passing;
    RecordFilter m_filter;
    std::set<std::string> m_selectedKeys;
    std::string m_anchorKey; // Where a Shift+click counts from.
};

} // namespace bw::editor
