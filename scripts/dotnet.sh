# shellcheck shell=bash
# Puts the .NET SDK on the PATH, with no telemetry and no servers that outlive a build. Other scripts source this.

DOTNET_ROOT=$(scripts/get-dotnet)
export DOTNET_ROOT PATH=$DOTNET_ROOT:$PATH
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=false
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false
export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 # A bare system has no ICU.

# Makes the projects under the first folder take their packages from the second, and never from the network.
use_only_packages_in() {
    cat >"$1/nuget.config" <<XML
<configuration>
  <packageSources><clear /><add key="local" value="$2" /></packageSources>
</configuration>
XML
}
