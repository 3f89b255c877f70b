#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/content.h"

#include <QString>

namespace bw::exchange {

// With neither key, the page lists every route and troop.
struct PageOffer {
    std::string troop;
    std::string route;
};

bool isPageName(const QString& path);
// Says what is missing if this build cannot make pages.
schema::Result<void> checkWebRuntime();

// One HTML file that holds the pack and the web runtime. It succeeds and fails as exportPack does.
tl::expected<schema::Problems, schema::Problems> exportPage(const content::Content& content,
                                                            const content::AssetBytes& assetBytes,
                                                            const QString& pagePath, const QString& sourcePath,
                                                            const PageOffer& offer = {});

} // namespace bw::exchange
