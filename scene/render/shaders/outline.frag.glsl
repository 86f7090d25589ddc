// One unlit, translucent colour: for what shows through something that hides it, and for wireframes.
void main() {
    pixel = ink(sqrt(color.rgb), 0.6);
}
