<?xml version="1.0" encoding="UTF-8"?>
<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2" date="2027-01-02" time="18:29:42">
  <Units>
    <Metric areaUnit="squareMeter" linearUnit="meter" volumeUnit="cubicMeter" temperatureUnit="celsius" pressureUnit="milliBars"
      diameterUnit="millimeter" angularUnit="decimal degrees" directionUnit="decimal degrees"/>
  </Units>
  <Application name="cadbridge"/>
  <CgPoints>
    <CgPoint name="1">1 1</CgPoint>
    <CgPoint name="2">2 2 2</CgPoint>
    <CgPoint name="BM">3 3 3</CgPoint>
  </CgPoints>
  <CgPoints name="Trees">
    <CgPoint pntRef="2"/>
  </CgPoints>
  <Surfaces>
    <Surface name="EG">
      <Definition surfType="TIN">
        <Pnts>
          <P id="1">0 0 1</P>
          <P id="2">0 10 1</P>
          <P id="3">10 0 2</P>
        </Pnts>
        <Faces>
          <F>1 2 3</F>
        </Faces>
      </Definition>
    </Surface>
    <Surface name="FG">
      <Definition surfType="TIN">
        <Pnts>
          <P id="1">0 0 2</P>
          <P id="2">0 10 2</P>
          <P id="3">10 0 3</P>
        </Pnts>
        <Faces>
          <F>1 2 3</F>
        </Faces>
      </Definition>
    </Surface>
    <SurfVolumes surfVolCalcMethod="composite">
      <SurfVolume name="Volume" surfBase="EG" surfCompare="FG" volCut="0" volFill="50" volTotal="50"/>
    </SurfVolumes>
  </Surfaces>
  <Alignments>
    <Alignment length="8" staStart="0" name="Road">
      <CoordGeom>
        <Line length="8" staStart="0">
          <Start>1 0</Start>
          <End>1 8</End>
        </Line>
      </CoordGeom>
      <Profile>
        <ProfSurf name="EG">
          <PntList2D>0 1.1 8 1.1</PntList2D>
        </ProfSurf>
      </Profile>
      <Feature name="SpeedStation">
        <Property label="station" value="0"/>
        <Property label="speed" value="30"/>
      </Feature>
    </Alignment>
  </Alignments>
  <PlanFeatures>
    <PlanFeature name="">
      <CoordGeom>
        <Line length="4">
          <Start>0 0 1</Start>
          <End>0 4 2</End>
        </Line>
        <Line length="4">
          <Start>0 4 2</Start>
          <End>0 8 1</End>
        </Line>
      </CoordGeom>
      <Feature code="FeatureLine">
        <Property label="layer" value="C-TOPO"/>
      </Feature>
    </PlanFeature>
  </PlanFeatures>
  <Project name="">
    <Feature code="cadbridge">
      <Property label="version" value="1"/>
      <Property label="linearUnit" value="Metre"/>
      <Property label="checksum" value="F0AE76832D460F07"/>
      <Property label="entry" value='{"Handle":608,"Of":{"Kind":"Point","Path":"/1","Digest":"C1063A03DE186124"},"Set":{"Layer":"V-NODE"}}'/>
      <Property label="entry" value='{"Handle":609,"Of":{"Kind":"Point","Path":"/2","Digest":"A13794DD67A02744"},"Set":{"Layer":"V-TREE","Colour":1}}'/>
      <Property label="entry" value='{"Handle":610,"Of":{"Kind":"Point","Path":"/BM","Digest":"3A56D8D4BB9DB253"},"Set":{"Number":30}}'/>
      <Property label="entry" value='{"Handle":624,"Of":{"Kind":"PointGroup","Path":"/Trees","Digest":"3CD62FA3BE416A2E"},"Set":{"Query":{"IncludesAll":false,"Include":{"Numbers":"2","Descriptions":"T*","Elevations":"\u003E1","Names":"x"},"Exclude":{"Numbers":"","Descriptions":"","Elevations":"","Names":""}},"PointStyle":"Tree"}}'/>
      <Property label="entry" value='{"Handle":768,"Of":{"Kind":"Surface","Path":"/EG","Digest":"50CC7BE66673ED95"},"Set":{"Steps":[{"Data":{"$type":"AddPoints","Points":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAJEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAkQAAAAAAAAABA"},"Source":"PointGroup","Sources":[624],"MidOrdinate":0,"Name":"Trees","Enabled":true},{"Data":{"$type":"AddBreaklines","Lines":["AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAJEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAkQAAAAAAAAABA"]},"Source":"Curves","Sources":[],"MidOrdinate":0.1,"Name":"","Enabled":false},{"Data":{"$type":"AddBoundary","Ring":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAACRAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACRA","Kind":"Outer","CutsTriangles":true},"Source":"None","Sources":[],"MidOrdinate":0,"Name":"","Enabled":true},{"Data":{"$type":"Paste","Surface":{"Points":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAJEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAkQAAAAAAAAABA","Corners":"AAAAAAEAAAACAAAA"}},"Source":"Import","Sources":[],"MidOrdinate":0,"Name":"","Enabled":true},{"Data":{"$type":"DeletePoints","Points":"AAAAAAAAFEAAAAAAAAAUQA=="},"Source":"None","Sources":[],"MidOrdinate":0,"Name":"","Enabled":true},{"Data":{"$type":"Raise","Height":0},"Source":"None","Sources":[],"MidOrdinate":0,"Name":"","Enabled":true}],"AutoRebuild":true,"MaxTriangleLength":50,"Style":"Contours"}}'/>
      <Property label="entry" value='{"Handle":769,"Of":{"Kind":"Surface","Path":"/FG","Digest":"84C9D9F158A0500C"},"Set":{"Style":"Triangles"}}'/>
      <Property label="entry" value='{"Handle":770,"Of":{"Kind":"VolumeSurface","Path":"/Volume","Digest":"6FA7B429EDA9EB11"},"Set":{"CutFactor":1.1,"FillFactor":0.9}}'/>
      <Property label="entry" value='{"Handle":784,"Of":{"Kind":"Alignment","Path":"/Road","Digest":"B557194F3B35E4E0"},"Set":{"Parts":[{"Id":4,"Segments":[{"Start":{"X":0,"Y":1},"End":{"X":8,"Y":1},"Heading":0,"Length":8,"StartCurvature":0,"EndCurvature":0}],"IsJoined":true},{"Id":2,"Segments":[{"Start":{"X":20,"Y":1},"End":{"X":30,"Y":1},"Heading":0,"Length":10,"StartCurvature":0,"EndCurvature":0}],"IsJoined":false}],"Speeds":[{"Station":0,"Speed":30,"Comment":"School"}],"Offset":{"Parent":785,"Distance":3.5,"LocksToStations":true}}}'/>
      <Property label="entry" value='{"Handle":786,"Of":{"Kind":"Profile","Path":"/Road/EG","Digest":"F3B089BBFEC8E38C"},"Set":{"Surface":768}}'/>
      <Property label="entry" value='{"Handle":845,"Of":{"Kind":"Layer","Path":"C-TOPO","Digest":""},"IsAbsent":true}'/>
      <Property label="entry" value='{"Handle":818,"Of":{"Kind":"FeatureLine","Path":"/","Digest":"CC0B9764448304AD"},"Set":{"Line":{"Vertices":[{"Point":{"X":0,"Y":0,"Z":1},"Bulge":0,"IsLevelOnly":false},{"Point":{"X":4,"Y":0,"Z":2},"Bulge":0,"IsLevelOnly":true},{"Point":{"X":8,"Y":0,"Z":1},"Bulge":0,"IsLevelOnly":false}],"IsClosed":false}}}'/>
      <Property label="entry" value='{"Handle":16,"Item":{"$type":"Layer","Colour":3,"IsOff":true,"IsFrozen":true,"IsLocked":true,"IsPlottable":false,"Handle":16,"Owner":0,"Name":"0","Description":""}}'/>
      <Property label="entry" value='{"Handle":592,"Item":{"$type":"Style","Kind":"Surface","Handle":592,"Owner":0,"Name":"Contours","Description":""}}'/>
      <Property label="entry" value='{"Handle":785,"Item":{"$type":"Alignment","Parts":[],"StartStation":0,"Equations":[{"RawStation":5,"Ahead":100,"IsDecreasing":true}],"Speeds":[],"SuperelevationCount":0,"Site":816,"Offset":null,"Layer":"0","Style":"Standard","Colour":256,"Handle":785,"Owner":0,"Name":"Planned","Description":""}}'/>
      <Property label="entry" value='{"Handle":787,"Item":{"$type":"Profile","IsGround":false,"Pvis":[{"Station":0,"Elevation":1,"Curve":"None","LengthIn":0,"LengthOut":0,"Radius":0,"GapAfter":true}],"Surface":0,"Layer":"0","Style":"Standard","Colour":256,"Handle":787,"Owner":785,"Name":"Early","Description":""}}'/>
      <Property label="entry" value='{"Handle":788,"Item":{"$type":"SampleGroup","Sources":[{"Surface":768,"Style":"Standard","IsDynamic":true}],"Layer":"0","Style":"Standard","Colour":256,"Handle":788,"Owner":785,"Name":"Lines","Description":""}}'/>
      <Property label="entry" value='{"Handle":789,"Item":{"$type":"SampleLine","Station":4,"Points":"AAAAAAAAEEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8L8=","Layer":"0","Style":"Standard","Colour":256,"Handle":789,"Owner":788,"Name":"","Description":""}}'/>
      <Property label="entry" value='{"Handle":790,"Item":{"$type":"Section","Points":[],"Surface":768,"Layer":"0","Style":"Standard","Colour":256,"Handle":790,"Owner":789,"Name":"EG","Description":""}}'/>
      <Property label="entry" value='{"Handle":800,"Item":{"$type":"Network","ReferenceSurface":768,"Layer":"0","Style":"Standard","Colour":256,"Handle":800,"Owner":0,"Name":"Storm","Description":""}}'/>
      <Property label="entry" value='{"Handle":801,"Item":{"$type":"Structure","Centre":{"X":1,"Y":1},"Section":{"Shape":"Inlet","Width":null,"Height":null,"Wall":null,"Material":""},"Rim":null,"Sump":null,"SumpDepth":1,"RimFollowsSurface":true,"ReferenceSurface":0,"Layer":"0","Style":"Standard","Colour":256,"Handle":801,"Owner":800,"Name":"Lone","Description":""}}'/>
      <Property label="entry" value='{"Handle":802,"Item":{"$type":"Pipe","Start":{"X":0,"Y":0,"Z":1},"End":{"X":5,"Y":0,"Z":1},"Section":{"Shape":"None","Width":null,"Height":null,"Wall":null,"Material":""},"StartStructure":0,"EndStructure":0,"Flow":"BySlope","ReferenceSurface":0,"Layer":"0","Style":"Standard","Colour":256,"Handle":802,"Owner":800,"Name":"P","Description":""}}'/>
      <Property label="entry" value='{"Handle":816,"Item":{"$type":"Site","Layer":"0","Style":"Standard","Colour":256,"Handle":816,"Owner":0,"Name":"Site","Description":""}}'/>
      <Property label="entry" value='{"Handle":817,"Item":{"$type":"Parcel","Number":7,"Outline":[],"Holes":[],"Layer":"0","Style":"Standard","Colour":256,"Handle":817,"Owner":816,"Name":"","Description":""}}'/>
      <Property label="entry" value='{"Handle":832,"Item":{"$type":"Curve","Kind":"Polyline","Line":{"Vertices":[{"Point":{"X":0,"Y":0,"Z":0},"Bulge":0.5,"IsLevelOnly":false},{"Point":{"X":1,"Y":0,"Z":0},"Bulge":0,"IsLevelOnly":false}],"IsClosed":true},"Layer":"0","Style":"Standard","Colour":256,"Handle":832,"Owner":0,"Name":"","Description":""}}'/>
      <Property label="entry" value='{"Handle":833,"Item":{"$type":"Circle","Centre":{"X":1,"Y":2,"Z":3},"Radius":4,"Layer":"0","Style":"Standard","Colour":256,"Handle":833,"Owner":0,"Name":"","Description":""}}'/>
      <Property label="entry" value='{"Handle":834,"Item":{"$type":"Mark","Position":{"X":1,"Y":2,"Z":3},"Layer":"0","Style":"Standard","Colour":256,"Handle":834,"Owner":0,"Name":"","Description":""}}'/>
      <Property label="entry" value='{"Handle":835,"Item":{"$type":"Text","Contents":"Gr\u00F6\u00DFe\\P\u003C\u0027\u0026\u0022\u003E","Position":{"X":1,"Y":2,"Z":0},"Height":2.5,"Rotation":1,"IsSingleLine":false,"Layer":"0","Style":"Standard","Colour":256,"Handle":835,"Owner":0,"Name":"","Description":""}}'/>
    </Feature>
  </Project>
</LandXML>
