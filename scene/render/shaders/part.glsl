// One part of a figure. Its twin is partBlock.
layout(std140) uniform Part {
    vec4 baseColor;
    vec4 emissive;
    vec4 finish; // metal, roughness, the alpha below which nothing is drawn, and 1 if alpha blends
    vec4 maps;   // 1 for each of the colour, normal, metal-roughness and emissive maps
    vec4 outline;
    mat4 joints[JOINTS];
};
