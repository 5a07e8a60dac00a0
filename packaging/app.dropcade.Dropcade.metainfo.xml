<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.dropcade.Dropcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Dropcade</name>
  <summary>Games that are one file each</summary>
  <summary xml:lang="pl">Gry, z których każda jest jednym plikiem</summary>
  <developer_name>The Dropcade contributors</developer_name>
  <description>
    <p>Drop a game's file into the launcher, choose it and play. Four come with it: a block game that you drag, a shooting range on your desktop, a quiz that takes your own questions, and a maze chase.</p>
    <p xml:lang="pl">Upuść plik z grą w oknie, wybierz ją i graj. Cztery są w zestawie: klocki do przeciągania, strzelnica na pulpicie, quiz, który przyjmie Twoje pytania, i pościg w labiryncie.</p>
  </description>
  <launchable type="desktop-id">dropcade.desktop</launchable>
  <provides>
    <binary>dropcade</binary>
    <binary>dropcade-launcher</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
