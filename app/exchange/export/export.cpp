#include "app/exchange/export/export.h"

#include "app/exchange/export/export_game.h"
#include "app/exchange/export/export_godot.h"
#include "app/exchange/export/export_page.h"

namespace bw::exchange {
namespace {

std::optional<GameSystem> systemOf(ExportKind kind)
{
    if (kind == ExportKind::WindowsGame)
        return GameSystem::Windows;
    return kind == ExportKind::LinuxGame ? std::optional(GameSystem::Linux) : std::nullopt;
}

} // namespace

schema::Result<void> checkInstalled(ExportKind kind)
{
    if (const std::optional<GameSystem> system = systemOf(kind))
        return checkPlayer(*system);
    return kind == ExportKind::Page ? checkWebRuntime() : schema::Result<void>();
}

Exported exportAs(const ExportRequest& request, const content::Content& content, const content::AssetBytes& assetBytes,
                  const ExportControl& control)
{
    const auto& [kind, path, sourcePath, offer] = request;
    if (const std::optional<GameSystem> system = systemOf(kind))
        return exportGame(*system, content, assetBytes, path, sourcePath, control);
    if (kind == ExportKind::Godot)
        return exportGodot(content, assetBytes, path, sourcePath, control);
    return kind == ExportKind::Page ? exportPage(content, assetBytes, path, sourcePath, offer, control)
                                    : exportPack(content, assetBytes, path, sourcePath, control);
}

QString exportedFile(const ExportRequest& request, const content::Content& content)
{
    if (const std::optional<GameSystem> system = systemOf(request.kind))
        return gameProgramPath(*system, request.path, gameFileName(content, request.sourcePath));
    return request.kind == ExportKind::Godot ? godotPackPath(request.path, request.sourcePath).value_or(request.path)
                                             : request.path;
}

} // namespace bw::exchange
