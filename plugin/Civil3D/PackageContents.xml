<?xml version="1.0" encoding="utf-8"?>
<ApplicationPackage
  SchemaVersion="1.0"
  AutodeskProduct="AutoCAD"
  ProductType="Application"
  Name="cadbridge"
  Description="Lets AI clients work in Civil 3D through the cadbridge MCP server."
  AppVersion="{version}"
  ProductCode="{1ED7C283-CBD1-4F79-BD92-1223FB505225}"
  UpgradeCode="{72E25FD4-D3DD-437F-A837-FF7DEA19522F}">
  <CompanyDetails Name="cadbridge" />
  <RuntimeRequirements OS="Win64" Platform="Civil3D" SeriesMin="R25.0" SeriesMax="R26.0" />
  <Components Description="Civil 3D 2025 and 2026">
    <ComponentEntry AppName="cadbridge" AppType=".Net" ModuleName="./Contents/net8/CadBridge.Civil3D.dll" LoadOnAutoCADStartup="True">
      <RuntimeRequirements OS="Win64" Platform="Civil3D" SeriesMin="R25.0" SeriesMax="R25.1" />
    </ComponentEntry>
  </Components>
  <Components Description="Civil 3D 2027">
    <ComponentEntry AppName="cadbridge" AppType=".Net" ModuleName="./Contents/net10/CadBridge.Civil3D.dll" LoadOnAutoCADStartup="True">
      <RuntimeRequirements OS="Win64" Platform="Civil3D" SeriesMin="R26.0" SeriesMax="R26.0" />
    </ComponentEntry>
  </Components>
</ApplicationPackage>
