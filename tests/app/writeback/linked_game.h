#pragma once

#include "app/exchange/writeback/bring_in.h"
#include "app/exchange/writeback/write_back.h"
#include "tests/app/rpgmaker/fixture.h"
#include "tests/app/support.h"

namespace bw::testing {

namespace writeback = exchange::writeback;

// Every file below a folder, by its path there.
QMap<QString, QByteArray> filesIn(const QString& folder);
// The project that importing a game makes, with its baseline.
content::Content projectOf(const QString& folder);
void applyAll(content::Content& content, const std::vector<content::Edit>& edits);
// "path: text", one a line.
QString linesOf(const std::vector<writeback::Note>& notes);

// The small game, with a few more rows, and a project that was imported from it.
class LinkedGame : public GameFixture {
public:
    content::Content project;

    explicit LinkedGame(bool mz = false);

    // Call it again after setting the game up further.
    void import() { project = projectOf(folder()); }
    QString data() const { return folder() + "/www/data"; }

    // These edit the project as the editor does. Values are JSON.
    void set(std::string_view path, std::string_view json);
    void add(std::string_view list, std::string_view json, int index = -1);
    void remove(std::string_view list, int index);
    void removeRecord(std::string_view path);
    void rename(std::string_view path, const std::string& key);
    // The dotted path of a skill's or an item's first step of this type, at any depth.
    std::string stepOf(const std::string& record, std::string_view type) const;

    // Each carries its plan out, unless it has a clash or is for another game.
    writeback::WriteBack writeBack(const writeback::Options& options = {});
    writeback::BringIn bringIn(const writeback::Options& options = {});

    // As JSON, or "null": inGame("Enemies.1.params.0"), inProject("enemies.moth.stats.mhp").
    QString inGame(std::string_view path) const;
    QString inProject(std::string_view path) const;
    // Removes what an earlier release did not store.
    void forgetBaseline();
};

} // namespace bw::testing
