#pragma once

#include "app/exchange/writeback/core/plan.h"

namespace bw::exchange::writeback {

// Its `edits` are for the project once the game has been written. They only record what the game now holds.
struct WriteBack : Plan {
    Game before;
    Game after;
};

// Works out what writing the project's edits into its RPG Maker game would do. It changes nothing.
schema::Result<WriteBack> planWriteBack(const content::Content& project, const QString& folder,
                                        const Options& options = {});

// Refuses a plan with a clash, and a game that has changed since the plan was made. Gives the backup's folder, or
// blank if there was nothing to write.
schema::Result<QString> writeGame(const WriteBack& plan);

} // namespace bw::exchange::writeback
