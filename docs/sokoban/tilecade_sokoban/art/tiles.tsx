<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="warehouse" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="tiles.png" width="64" height="32"/>
 <tile id="2" type="wall">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="shape" value="block"/>
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="depth" type="float" value="0.55"/>
   <property name="shape" value="block"/>
  </properties>
 </tile>
 <tile id="4" type="goal">
  <properties>
   <property name="material" value="glowing"/>
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="light" type="color" value="#ffffc070"/>
   <property name="radius" type="float" value="5.0"/>
   <property name="shape" value="standing"/>
  </properties>
 </tile>
 <tile id="6" type="crate"/>
 <tile id="7" type="keeper"/>
</tileset>
