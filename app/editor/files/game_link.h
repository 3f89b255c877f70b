#pragma once

#include "app/editor/core/background_job.h"
#include "app/editor/core/selection.h"
#include "app/exchange/writeback/bring_in.h"
#include "app/exchange/writeback/write_back.h"

namespace bw::editor {

// Writes the project's edits back into its RPG Maker game, or brings in the game's. Each first shows what it would do.
class GameLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    Q_PROPERTY(bool comparing READ comparing NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed)
    // What `accept` would do. Blank if there is nothing to accept.
    Q_PROPERTY(QString action MEMBER m_action NOTIFY changed)
    Q_PROPERTY(bool hasClashes MEMBER m_hasClashes NOTIFY changed)
    // Each is {cause, place, detail, path}. Only the first of a group has the cause.
    Q_PROPERTY(QVariantList lines MEMBER m_lines NOTIFY changed)

public:
    GameLink(Project& project, Selection& selection);

    // Notes on this computer which game a project belongs to, so that its folder need not be chosen each time.
    static void rememberFolder(const QString& projectPath, const QString& folder);

    bool comparing() const { return m_job.running(); }

    Q_INVOKABLE void askToWriteBack() { ask(Way::Back); }
    Q_INVOKABLE void askToBringIn() { ask(Way::In); }
    Q_INVOKABLE void chooseFolder();
    // Compares again, with every clash settled for one side.
    Q_INVOKABLE void prefer(bool project);
    Q_INVOKABLE void accept();
    Q_INVOKABLE void stop() { m_job.cancel(); }
    Q_INVOKABLE void reveal(const QString& path);

signals:
    void changed();
    void promptWanted();

private:
    enum class Way { Back, In };
    using Planned = std::variant<exchange::writeback::WriteBack, exchange::writeback::BringIn>;

    const exchange::writeback::Plan& plan() const;
    void ask(Way way);
    void compare();
    void present(schema::Result<Planned> planned);
    void describe();
    bool isProjectWritable();
    void writeBack(const exchange::writeback::WriteBack& plan);
    void bringIn(const exchange::writeback::BringIn& plan);

    Project& m_project;
    Selection& m_selection;
    Way m_way = Way::Back;
    exchange::writeback::Options m_options;
    content::Content m_compared;
    std::optional<Planned> m_planned;
    QString m_title;
    QString m_message;
    QString m_folder;
    QString m_action;
    bool m_hasClashes = false;
    QVariantList m_lines;
    BackgroundJob m_job;
};

} // namespace bw::editor
