#pragma once

#include "app/editor/selection.h"

#include <QAbstractListModel>

namespace bw::editor {

// The records of the selected kind that pass the filter.
class RecordList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY rowsChanged)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY rowsChanged)

public:
    RecordList(Project& project, Selection& selection);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    // -1 if the filter hides the selected record.
    int currentRow() const;
    Q_INVOKABLE void selectRow(int row);

signals:
    void rowsChanged();

private:
    enum Role { Title = Qt::UserRole, Detail, Picture, Errors };

    bool passes(const content::Record& record) const;
    void refill();

    Project& m_project;
    Selection& m_selection;
    content::Kind m_kind = content::Kind::Troop;
    std::vector<content::RecordPtr> m_rows;
    QString m_filter;
};

} // namespace bw::editor
