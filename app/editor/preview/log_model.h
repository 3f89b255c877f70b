#pragma once

#include "engine/stage/story.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace bw::editor {

// The preview's log, with the roles `turn` (blank where it repeats), `line` and `headline`.
class LogModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    // Keeps the rows that still hold, so that an edit does not lose the reader's place.
    void replace(const std::vector<stage::LogLine>& lines);
    // For a log that has only grown.
    void extend(const std::vector<stage::LogLine>& lines);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<stage::LogLine> m_lines;
};

} // namespace bw::editor
