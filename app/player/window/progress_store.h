#pragma once

#include "engine/stage/route/route_show.h"

#include <QString>

namespace bw::player {

// Keeps each route's progress in a file of its own, so that closing the player loses nothing.
class ProgressStore {
public:
    // With a blank folder nothing is kept. `game` tells one game's files from another's.
    ProgressStore(QString folder, std::string game);

    bool has(const std::string& route) const;
    // Fails if the file is damaged, or its choices no longer lead to the same point. The file is left as it is.
    schema::Result<std::unique_ptr<stage::RouteShow>> restore(const content::Content& content, const std::string& route,
                                                              const stage::Host& host) const;
    // Writes only if something has changed. A route that is finished, or not yet begun, has no file.
    schema::Result<void> keep(const stage::RouteShow& show);

private:
    QString pathOf(const std::string& route) const;

    QString m_folder;
    std::string m_game;
    QByteArray m_written;
};

} // namespace bw::player
